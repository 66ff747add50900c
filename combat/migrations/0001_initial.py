import django.core.validators
import django.db.models.deletion
from django.db import migrations, models

import campaigns.models.columns


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("campaigns", "0001_initial"),
        ("sheets", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Flag",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(default=campaigns.models.columns.new_key, max_length=32)),
                ("name", campaigns.models.columns.Line(max_length=40, verbose_name="Name")),
                (
                    "clue",
                    campaigns.models.columns.Text(
                        blank=True, verbose_name="Clue, shown once it is won"
                    ),
                ),
                (
                    "needed_in",
                    models.CharField(
                        blank=True,
                        choices=[("", "Not needed"), ("middle", "Middle"), ("climax", "Climax")],
                        max_length=12,
                        verbose_name="Needed to resolve",
                    ),
                ),
                ("held", models.BooleanField(default=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="campaigns.campaign",
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Npc",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(default=campaigns.models.columns.new_key, max_length=32)),
                (
                    "melee",
                    campaigns.models.columns.OptionalNumber(
                        blank=True,
                        null=True,
                        validators=[
                            django.core.validators.MinValueValidator(-20),
                            django.core.validators.MaxValueValidator(20),
                        ],
                        verbose_name="Melee",
                    ),
                ),
                (
                    "cyber",
                    campaigns.models.columns.OptionalNumber(
                        blank=True,
                        null=True,
                        validators=[
                            django.core.validators.MinValueValidator(-20),
                            django.core.validators.MaxValueValidator(20),
                        ],
                        verbose_name="Cyber",
                    ),
                ),
                (
                    "mind",
                    campaigns.models.columns.OptionalNumber(
                        blank=True,
                        null=True,
                        validators=[
                            django.core.validators.MinValueValidator(-20),
                            django.core.validators.MaxValueValidator(20),
                        ],
                        verbose_name="Mind",
                    ),
                ),
                (
                    "critical",
                    campaigns.models.columns.OptionalNumber(
                        blank=True,
                        null=True,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(20),
                        ],
                        verbose_name="Critical value",
                    ),
                ),
                (
                    "fumble",
                    campaigns.models.columns.OptionalNumber(
                        blank=True,
                        null=True,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(9),
                        ],
                        verbose_name="Fumble value",
                    ),
                ),
                (
                    "max_ap",
                    campaigns.models.columns.OptionalNumber(
                        blank=True,
                        null=True,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(99),
                        ],
                        verbose_name="Max AP",
                    ),
                ),
                (
                    "max_supports",
                    campaigns.models.columns.OptionalNumber(
                        blank=True,
                        null=True,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(20),
                        ],
                        verbose_name="Max supports",
                    ),
                ),
                ("name", campaigns.models.columns.Line(max_length=40, verbose_name="Name")),
                (
                    "description",
                    campaigns.models.columns.Text(
                        blank=True, verbose_name="Description, which players see"
                    ),
                ),
                ("notes", campaigns.models.columns.Text(blank=True, verbose_name="Private notes")),
                (
                    "phase",
                    models.CharField(
                        choices=[("middle", "Middle"), ("climax", "Climax")],
                        default="middle",
                        max_length=12,
                        verbose_name="Comes on in",
                    ),
                ),
                (
                    "passive",
                    models.BooleanField(
                        default=True, verbose_name="Passive: it only reacts, and takes no turns"
                    ),
                ),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="campaigns.campaign",
                    ),
                ),
                (
                    "persuaded_by",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="combat.flag",
                        verbose_name="The flag that persuades it",
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Participant",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(default=campaigns.models.columns.new_key, max_length=32)),
                ("status", models.CharField(default="offstage", max_length=16)),
                (
                    "ap",
                    campaigns.models.columns.Number(
                        default=0,
                        validators=[
                            django.core.validators.MinValueValidator(-99),
                            django.core.validators.MaxValueValidator(999),
                        ],
                        verbose_name="AP",
                    ),
                ),
                (
                    "supports",
                    campaigns.models.columns.Number(
                        default=0,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(99),
                        ],
                        verbose_name="Supports",
                    ),
                ),
                ("has_spent", models.BooleanField(default=False)),
                ("left_this_turn", models.BooleanField(default=False)),
                ("accompanying", models.BooleanField(default=False)),
                ("asks_to_accompany", models.BooleanField(default=False)),
                ("scene_ap", models.IntegerField(default=0)),
                ("scene_supports", models.IntegerField(default=0)),
                ("marked_in", models.JSONField(default=list)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="campaigns.campaign",
                    ),
                ),
                (
                    "character",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="seats",
                        to="sheets.character",
                    ),
                ),
                (
                    "npc",
                    models.OneToOneField(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="participant",
                        to="combat.npc",
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Scenario",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(default=campaigns.models.columns.new_key, max_length=32)),
                ("prepared", models.BooleanField(default=True)),
                ("name", campaigns.models.columns.Line(max_length=80, verbose_name="Title")),
                (
                    "summary",
                    campaigns.models.columns.Text(
                        blank=True, verbose_name="Trailer, which players see"
                    ),
                ),
                ("notes", campaigns.models.columns.Text(blank=True, verbose_name="Private notes")),
                (
                    "turn_limit",
                    campaigns.models.columns.OptionalNumber(
                        blank=True,
                        help_text="Leave it empty for no limit.",
                        null=True,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(99),
                        ],
                        verbose_name="Turn limit of a phase",
                    ),
                ),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="campaigns.campaign",
                    ),
                ),
                (
                    "original",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="copies",
                        to="combat.scenario",
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
                "abstract": False,
            },
        ),
        migrations.AddField(
            model_name="npc",
            name="scenario",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="npcs",
                to="combat.scenario",
            ),
        ),
        migrations.CreateModel(
            name="Handout",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(default=campaigns.models.columns.new_key, max_length=32)),
                ("name", campaigns.models.columns.Line(max_length=80, verbose_name="Title")),
                ("text", campaigns.models.columns.Text(blank=True, verbose_name="Text")),
                ("shown", models.BooleanField(default=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="campaigns.campaign",
                    ),
                ),
                (
                    "picture",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="campaigns.upload",
                        verbose_name="Picture",
                    ),
                ),
                (
                    "scenario",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="handouts",
                        to="combat.scenario",
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
                "abstract": False,
            },
        ),
        migrations.AddField(
            model_name="flag",
            name="scenario",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="flags",
                to="combat.scenario",
            ),
        ),
        migrations.CreateModel(
            name="Table",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(default=campaigns.models.columns.new_key, max_length=32)),
                ("phase", models.CharField(default="opening", max_length=12)),
                (
                    "turn",
                    campaigns.models.columns.Number(
                        default=0,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(999),
                        ],
                        verbose_name="Turn",
                    ),
                ),
                (
                    "count",
                    campaigns.models.columns.Number(
                        default=0,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(999),
                        ],
                        verbose_name="Count",
                    ),
                ),
                ("slot", models.PositiveIntegerField(default=0)),
                (
                    "companions",
                    models.CharField(
                        choices=[
                            ("standing", "May always join"),
                            ("ask", "Ask the GM"),
                            ("none", "Not allowed"),
                        ],
                        default="standing",
                        max_length=12,
                        verbose_name="Companions",
                    ),
                ),
                ("scene_number", models.PositiveIntegerField(default=0)),
                ("recap", models.JSONField(default=list)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="campaigns.campaign",
                    ),
                ),
                (
                    "game_session",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="table",
                        to="campaigns.gamesession",
                    ),
                ),
                (
                    "scenario",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="table",
                        to="combat.scenario",
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Scene",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(default=campaigns.models.columns.new_key, max_length=32)),
                ("action", models.CharField(max_length=20)),
                (
                    "actor_die",
                    campaigns.models.columns.OptionalNumber(
                        null=True,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(10),
                        ],
                        verbose_name="The scene player's die",
                    ),
                ),
                (
                    "target_die",
                    campaigns.models.columns.OptionalNumber(
                        null=True,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(10),
                        ],
                        verbose_name="The target's die",
                    ),
                ),
                (
                    "actor_bonus",
                    campaigns.models.columns.Number(
                        default=0,
                        validators=[
                            django.core.validators.MinValueValidator(-20),
                            django.core.validators.MaxValueValidator(20),
                        ],
                        verbose_name="Modifier for the scene player",
                    ),
                ),
                (
                    "target_bonus",
                    campaigns.models.columns.Number(
                        default=0,
                        validators=[
                            django.core.validators.MinValueValidator(-20),
                            django.core.validators.MaxValueValidator(20),
                        ],
                        verbose_name="Modifier for the target",
                    ),
                ),
                ("rerolls", models.PositiveIntegerField(default=0)),
                (
                    "actor",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="+",
                        to="combat.participant",
                    ),
                ),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="campaigns.campaign",
                    ),
                ),
                (
                    "loser",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="+",
                        to="combat.participant",
                    ),
                ),
                (
                    "target",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="+",
                        to="combat.participant",
                    ),
                ),
                (
                    "table",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="scene",
                        to="combat.table",
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
                "abstract": False,
            },
        ),
        migrations.AddField(
            model_name="participant",
            name="table",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="participants",
                to="combat.table",
            ),
        ),
        migrations.CreateModel(
            name="Mood",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(default=campaigns.models.columns.new_key, max_length=32)),
                (
                    "title",
                    campaigns.models.columns.Line(
                        blank=True, max_length=80, verbose_name="Scene title"
                    ),
                ),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="campaigns.campaign",
                    ),
                ),
                (
                    "music",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="campaigns.upload",
                        verbose_name="Music",
                    ),
                ),
                (
                    "picture",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="campaigns.upload",
                        verbose_name="Picture",
                    ),
                ),
                (
                    "table",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="mood",
                        to="combat.table",
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Yield",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(default=campaigns.models.columns.new_key, max_length=32)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="campaigns.campaign",
                    ),
                ),
                (
                    "flag",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="combat.flag",
                    ),
                ),
                (
                    "npc",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="yields",
                        to="combat.npc",
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="NpcSkill",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(default=campaigns.models.columns.new_key, max_length=32)),
                (
                    "melee",
                    campaigns.models.columns.Number(
                        default=0,
                        validators=[
                            django.core.validators.MinValueValidator(-20),
                            django.core.validators.MaxValueValidator(20),
                        ],
                        verbose_name="Melee",
                    ),
                ),
                (
                    "cyber",
                    campaigns.models.columns.Number(
                        default=0,
                        validators=[
                            django.core.validators.MinValueValidator(-20),
                            django.core.validators.MaxValueValidator(20),
                        ],
                        verbose_name="Cyber",
                    ),
                ),
                (
                    "mind",
                    campaigns.models.columns.Number(
                        default=0,
                        validators=[
                            django.core.validators.MinValueValidator(-20),
                            django.core.validators.MaxValueValidator(20),
                        ],
                        verbose_name="Mind",
                    ),
                ),
                (
                    "critical",
                    campaigns.models.columns.Number(
                        default=0,
                        validators=[
                            django.core.validators.MinValueValidator(-20),
                            django.core.validators.MaxValueValidator(20),
                        ],
                        verbose_name="Critical value",
                    ),
                ),
                (
                    "fumble",
                    campaigns.models.columns.Number(
                        default=0,
                        validators=[
                            django.core.validators.MinValueValidator(-20),
                            django.core.validators.MaxValueValidator(20),
                        ],
                        verbose_name="Fumble value",
                    ),
                ),
                (
                    "max_ap",
                    campaigns.models.columns.Number(
                        default=0,
                        validators=[
                            django.core.validators.MinValueValidator(-20),
                            django.core.validators.MaxValueValidator(20),
                        ],
                        verbose_name="Max AP",
                    ),
                ),
                (
                    "max_supports",
                    campaigns.models.columns.Number(
                        default=0,
                        validators=[
                            django.core.validators.MinValueValidator(-20),
                            django.core.validators.MaxValueValidator(20),
                        ],
                        verbose_name="Max supports",
                    ),
                ),
                ("name", campaigns.models.columns.Line(max_length=40, verbose_name="Name")),
                (
                    "clue",
                    campaigns.models.columns.Text(
                        blank=True, verbose_name="Clue, shown once it is destroyed"
                    ),
                ),
                ("destroyed", models.BooleanField(default=False)),
                ("revealed", models.BooleanField(default=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="campaigns.campaign",
                    ),
                ),
                (
                    "npc",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="skills",
                        to="combat.npc",
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
                "abstract": False,
                "constraints": [
                    models.UniqueConstraint(fields=("campaign", "key"), name="combat_npcskill_key")
                ],
            },
        ),
        migrations.CreateModel(
            name="MarkRequest",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(default=campaigns.models.columns.new_key, max_length=32)),
                ("roll", models.JSONField()),
                (
                    "bond",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="sheets.item",
                    ),
                ),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="campaigns.campaign",
                    ),
                ),
                (
                    "victim",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="sheets.character",
                    ),
                ),
                (
                    "participant",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="mark_request",
                        to="combat.participant",
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
                "abstract": False,
                "constraints": [
                    models.UniqueConstraint(
                        fields=("campaign", "key"), name="combat_markrequest_key"
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Benched",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(default=campaigns.models.columns.new_key, max_length=32)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="campaigns.campaign",
                    ),
                ),
                (
                    "item",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="sheets.item",
                    ),
                ),
                (
                    "participant",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="benched",
                        to="combat.participant",
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
                "abstract": False,
                "constraints": [
                    models.UniqueConstraint(fields=("campaign", "key"), name="combat_benched_key")
                ],
            },
        ),
        migrations.CreateModel(
            name="Reader",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(default=campaigns.models.columns.new_key, max_length=32)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="campaigns.campaign",
                    ),
                ),
                (
                    "handout",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="readers",
                        to="combat.handout",
                    ),
                ),
                (
                    "member",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="campaigns.member",
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
                "abstract": False,
                "constraints": [
                    models.UniqueConstraint(fields=("campaign", "key"), name="combat_reader_key"),
                    models.UniqueConstraint(
                        fields=("handout", "member"), name="a_reader_is_listed_once"
                    ),
                ],
            },
        ),
        migrations.AddConstraint(
            model_name="scenario",
            constraint=models.UniqueConstraint(
                fields=("campaign", "key"), name="combat_scenario_key"
            ),
        ),
        migrations.AddConstraint(
            model_name="npc",
            constraint=models.UniqueConstraint(fields=("campaign", "key"), name="combat_npc_key"),
        ),
        migrations.AddConstraint(
            model_name="handout",
            constraint=models.UniqueConstraint(
                fields=("campaign", "key"), name="combat_handout_key"
            ),
        ),
        migrations.AddConstraint(
            model_name="flag",
            constraint=models.UniqueConstraint(fields=("campaign", "key"), name="combat_flag_key"),
        ),
        migrations.AddConstraint(
            model_name="table",
            constraint=models.UniqueConstraint(fields=("campaign", "key"), name="combat_table_key"),
        ),
        migrations.AddConstraint(
            model_name="scene",
            constraint=models.UniqueConstraint(fields=("campaign", "key"), name="combat_scene_key"),
        ),
        migrations.AddConstraint(
            model_name="participant",
            constraint=models.UniqueConstraint(
                fields=("campaign", "key"), name="combat_participant_key"
            ),
        ),
        migrations.AddConstraint(
            model_name="participant",
            constraint=models.UniqueConstraint(
                fields=("table", "character"), name="one_seat_a_character"
            ),
        ),
        migrations.AddConstraint(
            model_name="participant",
            constraint=models.CheckConstraint(
                condition=models.Q(("character", None), ("npc", None), _connector="XOR"),
                name="either_a_pc_or_an_npc",
            ),
        ),
        migrations.AddConstraint(
            model_name="mood",
            constraint=models.UniqueConstraint(fields=("campaign", "key"), name="combat_mood_key"),
        ),
        migrations.AddConstraint(
            model_name="yield",
            constraint=models.UniqueConstraint(fields=("campaign", "key"), name="combat_yield_key"),
        ),
        migrations.AddConstraint(
            model_name="yield",
            constraint=models.UniqueConstraint(
                fields=("npc", "flag"), name="a_flag_is_yielded_once"
            ),
        ),
    ]
