import django.core.validators
import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import campaigns.models.columns
import sheets.models.catalogue


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("campaigns", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Character",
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
                    "standing",
                    models.CharField(
                        choices=[
                            ("draft", "Draft"),
                            ("submitted", "Waiting for the GM"),
                            ("accepted", "Accepted"),
                            ("retired", "Retired"),
                            ("deleted", "Deleted"),
                        ],
                        default="draft",
                        max_length=12,
                    ),
                ),
                ("deleted_at", models.DateTimeField(blank=True, null=True)),
                (
                    "deleted_as",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("draft", "Draft"),
                            ("submitted", "Waiting for the GM"),
                            ("accepted", "Accepted"),
                            ("retired", "Retired"),
                            ("deleted", "Deleted"),
                        ],
                        max_length=12,
                    ),
                ),
                (
                    "unlocked",
                    models.BooleanField(
                        default=False, verbose_name="Unlocked: its player may edit everything"
                    ),
                ),
                (
                    "colour",
                    models.CharField(
                        default="#b9c4f5",
                        max_length=7,
                        validators=[
                            django.core.validators.RegexValidator(
                                "\\A#[0-9a-fA-F]{6}\\Z", "Write a colour like #a1b2c3."
                            )
                        ],
                        verbose_name="Colour",
                    ),
                ),
                ("profile", campaigns.models.columns.Text(blank=True, verbose_name="Profile")),
                ("notes", campaigns.models.columns.Text(blank=True, verbose_name="Private notes")),
                (
                    "palette",
                    campaigns.models.columns.Text(
                        blank=True,
                        help_text="One line each. Empty it to fill it from the sheet again.",
                        verbose_name="Chat palette",
                    ),
                ),
                ("gm_remark", models.TextField(blank=True)),
                (
                    "life",
                    campaigns.models.columns.Number(
                        default=20,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(999),
                        ],
                        verbose_name="Life",
                    ),
                ),
                (
                    "life_max",
                    campaigns.models.columns.Number(
                        default=20,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(999),
                        ],
                        verbose_name="Max life",
                    ),
                ),
                (
                    "serious_at",
                    campaigns.models.columns.Number(
                        default=0,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(999),
                        ],
                        verbose_name="Serious wounds at or below",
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
                    "owner",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="+",
                        to="campaigns.member",
                        verbose_name="Player",
                    ),
                ),
                (
                    "portrait",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="campaigns.upload",
                        verbose_name="Portrait",
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Intersession",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(default=campaigns.models.columns.new_key, max_length=32)),
                ("is_open", models.BooleanField(default=True)),
                ("forced", models.JSONField(default=list)),
                ("sits_out", models.BooleanField(default=False)),
                ("basket_version", models.PositiveIntegerField(default=0)),
                ("confirmed_by", models.CharField(blank=True, max_length=32)),
                (
                    "after",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="campaigns.gamesession",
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
                    "character",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="%(class)ss",
                        to="sheets.character",
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Item",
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
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("ability", "Ability"),
                            ("skill", "Skill"),
                            ("community", "Community"),
                            ("connection", "Connection"),
                            ("element", "Element"),
                            ("box", "Power box"),
                        ],
                        max_length=12,
                    ),
                ),
                ("name", campaigns.models.columns.Line(max_length=40, verbose_name="Name")),
                (
                    "description",
                    campaigns.models.columns.Text(blank=True, verbose_name="Description"),
                ),
                (
                    "cost",
                    campaigns.models.columns.Number(
                        default=0,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(999),
                        ],
                        verbose_name="Purchase cost",
                    ),
                ),
                (
                    "bonus",
                    campaigns.models.columns.Number(
                        default=0,
                        validators=[
                            django.core.validators.MinValueValidator(-20),
                            django.core.validators.MaxValueValidator(20),
                        ],
                        verbose_name="Roll bonus",
                    ),
                ),
                (
                    "power",
                    models.BooleanField(
                        default=False, verbose_name="It is a power, and needs a power box"
                    ),
                ),
                (
                    "retired",
                    models.BooleanField(
                        default=False, verbose_name="Retired: sheets keep it, but nobody gains it"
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
                    "pc",
                    models.OneToOneField(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="connection",
                        to="sheets.character",
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Granted",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(default=campaigns.models.columns.new_key, max_length=32)),
                (
                    "kind",
                    models.CharField(choices=[("job", "Job"), ("home", "Home")], max_length=12),
                ),
                ("levels", models.PositiveIntegerField()),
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
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="granted",
                        to="sheets.character",
                    ),
                ),
                (
                    "item",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="+",
                        to="sheets.item",
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Element",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(default=campaigns.models.columns.new_key, max_length=32)),
                ("broken", models.BooleanField(default=False, verbose_name="Broken")),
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
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="%(class)ss",
                        to="sheets.character",
                    ),
                ),
                (
                    "item",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="+",
                        to="sheets.item",
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="BasketLine",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(default=campaigns.models.columns.new_key, max_length=32)),
                ("verb", models.CharField(max_length=20)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="campaigns.campaign",
                    ),
                ),
                (
                    "intersession",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="basket",
                        to="sheets.intersession",
                    ),
                ),
                (
                    "item",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="sheets.item",
                    ),
                ),
                (
                    "to",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="sheets.item",
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Outline",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(default=campaigns.models.columns.new_key, max_length=32)),
                (
                    "kind",
                    models.CharField(choices=[("job", "Job"), ("home", "Home")], max_length=12),
                ),
                ("name", campaigns.models.columns.Line(max_length=40, verbose_name="Name")),
                (
                    "description",
                    campaigns.models.columns.Text(blank=True, verbose_name="Description"),
                ),
                (
                    "requirements",
                    campaigns.models.columns.Text(blank=True, verbose_name="Requirements"),
                ),
                (
                    "whereabouts",
                    campaigns.models.columns.Text(blank=True, verbose_name="Whereabouts"),
                ),
                ("week", models.JSONField(default=sheets.models.catalogue.free_week)),
                (
                    "starting",
                    models.BooleanField(
                        default=True, verbose_name="A new character may start here"
                    ),
                ),
                (
                    "retired",
                    models.BooleanField(
                        default=False, verbose_name="Retired: sheets keep it, but nobody gains it"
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
            ],
            options={
                "ordering": ["pk"],
                "abstract": False,
            },
        ),
        migrations.AddField(
            model_name="intersession",
            name="home_choice",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="sheets.outline",
            ),
        ),
        migrations.AddField(
            model_name="intersession",
            name="job_choice",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="sheets.outline",
            ),
        ),
        migrations.CreateModel(
            name="Grant",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(default=campaigns.models.columns.new_key, max_length=32)),
                (
                    "levels",
                    campaigns.models.columns.Number(
                        default=1,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(20),
                        ],
                        verbose_name="Levels",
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
                    "community",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="+",
                        to="sheets.item",
                    ),
                ),
                (
                    "outline",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="grants",
                        to="sheets.outline",
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
                "abstract": False,
            },
        ),
        migrations.AddField(
            model_name="character",
            name="home",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.RESTRICT,
                related_name="+",
                to="sheets.outline",
            ),
        ),
        migrations.AddField(
            model_name="character",
            name="job",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.RESTRICT,
                related_name="+",
                to="sheets.outline",
            ),
        ),
        migrations.CreateModel(
            name="PowerBox",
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
                    "character",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="boxes",
                        to="sheets.character",
                    ),
                ),
                (
                    "item",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="+",
                        to="sheets.item",
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Route",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(default=campaigns.models.columns.new_key, max_length=32)),
                (
                    "direction",
                    models.CharField(
                        choices=[("down", "Rank-down"), ("up", "Rank-up"), ("change", "Change")],
                        max_length=12,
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
                    "outline",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="routes",
                        to="sheets.outline",
                    ),
                ),
                (
                    "target",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="+",
                        to="sheets.outline",
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Condition",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(default=campaigns.models.columns.new_key, max_length=32)),
                (
                    "at_least",
                    campaigns.models.columns.Number(
                        default=1,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(99),
                        ],
                        verbose_name="At least",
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
                    "item",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="+",
                        to="sheets.item",
                    ),
                ),
                (
                    "route",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="conditions",
                        to="sheets.route",
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Ruling",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(default=campaigns.models.columns.new_key, max_length=32)),
                (
                    "verdict",
                    models.CharField(
                        choices=[
                            ("asked", "Asked"),
                            ("approved", "Approved"),
                            ("declined", "Declined"),
                            ("waived", "Waived"),
                        ],
                        max_length=12,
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
                    "intersession",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="rulings",
                        to="sheets.intersession",
                    ),
                ),
                (
                    "outline",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="sheets.outline",
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Score",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(default=campaigns.models.columns.new_key, max_length=32)),
                (
                    "value",
                    campaigns.models.columns.Number(
                        default=0,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(99),
                        ],
                        verbose_name="Score",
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
                    "character",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="%(class)ss",
                        to="sheets.character",
                    ),
                ),
                (
                    "item",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="+",
                        to="sheets.item",
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Snapshot",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(default=campaigns.models.columns.new_key, max_length=32)),
                ("at", models.DateTimeField(default=django.utils.timezone.now)),
                ("data", campaigns.models.columns.OrderedJson()),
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
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="%(class)ss",
                        to="sheets.character",
                    ),
                ),
                (
                    "game_session",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="campaigns.gamesession",
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Trait",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(default=campaigns.models.columns.new_key, max_length=32)),
                (
                    "level",
                    campaigns.models.columns.Number(
                        default=1,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(99),
                        ],
                        verbose_name="Level",
                    ),
                ),
                (
                    "current",
                    campaigns.models.columns.Number(
                        default=1,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(99),
                        ],
                        verbose_name="Current value",
                    ),
                ),
                ("plus", models.BooleanField(default=False, verbose_name="Plus mark")),
                ("minus", models.BooleanField(default=False, verbose_name="Minus mark")),
                ("provisional", models.BooleanField(default=False, verbose_name="Provisional")),
                ("destroyed", models.BooleanField(default=False, verbose_name="Destroyed")),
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
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="%(class)ss",
                        to="sheets.character",
                    ),
                ),
                (
                    "item",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="+",
                        to="sheets.item",
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="XpLine",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(default=campaigns.models.columns.new_key, max_length=32)),
                ("amount", models.IntegerField()),
                ("code", models.CharField(max_length=40)),
                ("values", models.JSONField(default=dict)),
                ("reason", models.TextField(blank=True)),
                ("at", models.DateTimeField(default=django.utils.timezone.now)),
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
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="ledger",
                        to="sheets.character",
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="HouseRules",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(default=campaigns.models.columns.new_key, max_length=32)),
                (
                    "base_max_ap",
                    campaigns.models.columns.Number(
                        default=10,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(99),
                        ],
                        verbose_name="Base max AP",
                    ),
                ),
                (
                    "base_max_supports",
                    campaigns.models.columns.Number(
                        default=1,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(20),
                        ],
                        verbose_name="Base max supports",
                    ),
                ),
                (
                    "ties_to_actor",
                    models.BooleanField(default=False, verbose_name="The scene player wins a tie"),
                ),
                (
                    "target_companions",
                    models.BooleanField(
                        default=False, verbose_name="The target may have companions"
                    ),
                ),
                (
                    "skill_limit",
                    campaigns.models.columns.OptionalNumber(
                        blank=True,
                        help_text="Leave it empty for no limit.",
                        null=True,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(99),
                        ],
                        verbose_name="Most skills that a PC brings onto the count",
                    ),
                ),
                (
                    "first_slot",
                    campaigns.models.columns.Line(
                        max_length=12, verbose_name="First slot of the day"
                    ),
                ),
                (
                    "second_slot",
                    campaigns.models.columns.Line(
                        max_length=12, verbose_name="Second slot of the day"
                    ),
                ),
                (
                    "third_slot",
                    campaigns.models.columns.Line(
                        max_length=12, verbose_name="Third slot of the day"
                    ),
                ),
                (
                    "recover",
                    campaigns.models.columns.Number(
                        default=1,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(999),
                        ],
                        verbose_name="Recover a bond by 1",
                    ),
                ),
                (
                    "heal",
                    campaigns.models.columns.Number(
                        default=1,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(999),
                        ],
                        verbose_name="Heal 8 life",
                    ),
                ),
                (
                    "clear_minus",
                    campaigns.models.columns.Number(
                        default=2,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(999),
                        ],
                        verbose_name="Clear a minus mark",
                    ),
                ),
                (
                    "transfer",
                    campaigns.models.columns.Number(
                        default=0,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(999),
                        ],
                        verbose_name="Transfer a level",
                    ),
                ),
                (
                    "promote",
                    campaigns.models.columns.Number(
                        default=2,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(999),
                        ],
                        verbose_name="Promote a connection to a PC, or with a plus mark",
                    ),
                ),
                (
                    "pc_connection",
                    campaigns.models.columns.Number(
                        default=2,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(999),
                        ],
                        verbose_name="Purchase cost of a PC",
                    ),
                ),
                (
                    "connection_surcharge",
                    campaigns.models.columns.Number(
                        default=5,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(999),
                        ],
                        verbose_name="Extra for a new connection",
                    ),
                ),
                (
                    "new_trait",
                    campaigns.models.columns.Number(
                        default=10,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(999),
                        ],
                        verbose_name="A new community or skill",
                    ),
                ),
                (
                    "grow_low",
                    campaigns.models.columns.Number(
                        default=10,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(999),
                        ],
                        verbose_name="Grow from level 1–4",
                    ),
                ),
                (
                    "grow_middle",
                    campaigns.models.columns.Number(
                        default=20,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(999),
                        ],
                        verbose_name="Grow from level 5–9",
                    ),
                ),
                (
                    "grow_high",
                    campaigns.models.columns.Number(
                        default=30,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(999),
                        ],
                        verbose_name="Grow from level 10 up",
                    ),
                ),
                (
                    "plus_discount",
                    campaigns.models.columns.Number(
                        default=5,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(999),
                        ],
                        verbose_name="Discount for a plus mark",
                    ),
                ),
                (
                    "ability",
                    campaigns.models.columns.Number(
                        default=40,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(999),
                        ],
                        verbose_name="Grow an ability",
                    ),
                ),
                (
                    "box",
                    campaigns.models.columns.Number(
                        default=10,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(999),
                        ],
                        verbose_name="A power box",
                    ),
                ),
                (
                    "ability_points",
                    campaigns.models.columns.Number(
                        default=8,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(999),
                        ],
                        verbose_name="Ability points",
                    ),
                ),
                (
                    "ability_max",
                    campaigns.models.columns.Number(
                        default=3,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(99),
                        ],
                        verbose_name="Highest ability",
                    ),
                ),
                (
                    "skill_count",
                    campaigns.models.columns.Number(
                        default=3,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(99),
                        ],
                        verbose_name="Number of skills",
                    ),
                ),
                (
                    "skill_levels",
                    campaigns.models.columns.Number(
                        default=4,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(99),
                        ],
                        verbose_name="Skill levels in all",
                    ),
                ),
                (
                    "connection_levels",
                    campaigns.models.columns.Number(
                        default=2,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(99),
                        ],
                        verbose_name="Connection levels in all",
                    ),
                ),
                (
                    "element_cost",
                    campaigns.models.columns.Number(
                        default=5,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(999),
                        ],
                        verbose_name="Purchase cost of elements in all",
                    ),
                ),
                (
                    "starting_xp",
                    campaigns.models.columns.Number(
                        default=20,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(999),
                        ],
                        verbose_name="Starting XP",
                    ),
                ),
                (
                    "starting_life",
                    campaigns.models.columns.Number(
                        default=24,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(999),
                        ],
                        verbose_name="Life",
                    ),
                ),
                (
                    "starting_serious_at",
                    campaigns.models.columns.Number(
                        default=8,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(999),
                        ],
                        verbose_name="Serious wounds at or below",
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
            ],
            options={
                "ordering": ["pk"],
                "abstract": False,
                "constraints": [
                    models.UniqueConstraint(
                        fields=("campaign", "key"), name="sheets_houserules_key"
                    ),
                    models.UniqueConstraint(fields=("campaign",), name="one_set_of_house_rules"),
                ],
            },
        ),
        migrations.AddConstraint(
            model_name="item",
            constraint=models.UniqueConstraint(fields=("campaign", "key"), name="sheets_item_key"),
        ),
        migrations.AddConstraint(
            model_name="granted",
            constraint=models.UniqueConstraint(
                fields=("campaign", "key"), name="sheets_granted_key"
            ),
        ),
        migrations.AddConstraint(
            model_name="element",
            constraint=models.UniqueConstraint(
                fields=("campaign", "key"), name="sheets_element_key"
            ),
        ),
        migrations.AddConstraint(
            model_name="element",
            constraint=models.UniqueConstraint(
                fields=("character", "item"), name="element_held_once"
            ),
        ),
        migrations.AddConstraint(
            model_name="basketline",
            constraint=models.UniqueConstraint(
                fields=("campaign", "key"), name="sheets_basketline_key"
            ),
        ),
        migrations.AddConstraint(
            model_name="outline",
            constraint=models.UniqueConstraint(
                fields=("campaign", "key"), name="sheets_outline_key"
            ),
        ),
        migrations.AddConstraint(
            model_name="intersession",
            constraint=models.UniqueConstraint(
                fields=("campaign", "key"), name="sheets_intersession_key"
            ),
        ),
        migrations.AddConstraint(
            model_name="intersession",
            constraint=models.UniqueConstraint(
                condition=models.Q(("is_open", True)),
                fields=("character",),
                name="one_open_intersession",
            ),
        ),
        migrations.AddConstraint(
            model_name="grant",
            constraint=models.UniqueConstraint(fields=("campaign", "key"), name="sheets_grant_key"),
        ),
        migrations.AddConstraint(
            model_name="grant",
            constraint=models.UniqueConstraint(
                fields=("outline", "community"), name="one_grant_a_community"
            ),
        ),
        migrations.AddConstraint(
            model_name="character",
            constraint=models.UniqueConstraint(
                fields=("campaign", "key"), name="sheets_character_key"
            ),
        ),
        migrations.AddConstraint(
            model_name="character",
            constraint=models.CheckConstraint(
                condition=models.Q(("life__gte", 0), ("life__lte", models.F("life_max"))),
                name="life_within_its_maximum",
            ),
        ),
        migrations.AddConstraint(
            model_name="powerbox",
            constraint=models.UniqueConstraint(
                fields=("campaign", "key"), name="sheets_powerbox_key"
            ),
        ),
        migrations.AddConstraint(
            model_name="route",
            constraint=models.UniqueConstraint(fields=("campaign", "key"), name="sheets_route_key"),
        ),
        migrations.AddConstraint(
            model_name="route",
            constraint=models.UniqueConstraint(
                condition=models.Q(("direction", "change"), _negated=True),
                fields=("outline", "direction"),
                name="one_rank_up_and_one_rank_down",
            ),
        ),
        migrations.AddConstraint(
            model_name="route",
            constraint=models.UniqueConstraint(
                fields=("outline", "direction", "target"), name="one_route"
            ),
        ),
        migrations.AddConstraint(
            model_name="route",
            constraint=models.CheckConstraint(
                condition=models.Q(("outline", models.F("target")), _negated=True),
                name="a_route_leads_away",
            ),
        ),
        migrations.AddConstraint(
            model_name="condition",
            constraint=models.UniqueConstraint(
                fields=("campaign", "key"), name="sheets_condition_key"
            ),
        ),
        migrations.AddConstraint(
            model_name="ruling",
            constraint=models.UniqueConstraint(
                fields=("campaign", "key"), name="sheets_ruling_key"
            ),
        ),
        migrations.AddConstraint(
            model_name="ruling",
            constraint=models.UniqueConstraint(
                fields=("intersession", "outline"), name="one_ruling_a_move"
            ),
        ),
        migrations.AddConstraint(
            model_name="score",
            constraint=models.UniqueConstraint(fields=("campaign", "key"), name="sheets_score_key"),
        ),
        migrations.AddConstraint(
            model_name="score",
            constraint=models.UniqueConstraint(
                fields=("character", "item"), name="score_held_once"
            ),
        ),
        migrations.AddConstraint(
            model_name="snapshot",
            constraint=models.UniqueConstraint(
                fields=("campaign", "key"), name="sheets_snapshot_key"
            ),
        ),
        migrations.AddConstraint(
            model_name="trait",
            constraint=models.UniqueConstraint(fields=("campaign", "key"), name="sheets_trait_key"),
        ),
        migrations.AddConstraint(
            model_name="trait",
            constraint=models.UniqueConstraint(
                fields=("character", "item"), name="trait_held_once"
            ),
        ),
        migrations.AddConstraint(
            model_name="trait",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    ("current__gte", 0), ("current__lte", models.F("level")), ("level__gte", 1)
                ),
                name="current_within_level",
            ),
        ),
        migrations.AddConstraint(
            model_name="xpline",
            constraint=models.UniqueConstraint(
                fields=("campaign", "key"), name="sheets_xpline_key"
            ),
        ),
    ]
