import django.db.models.deletion
from django.db import migrations, models

from campaigns.journal.upgrades import RenameField, RenameModel


class Migration(migrations.Migration):
    dependencies = [("combat", "0004_values_as_kept")]

    operations = [
        RenameModel("Participant", "Figure"),
        RenameField("benched", "participant", "figure"),
        RenameField("markrequest", "participant", "figure"),
        migrations.RemoveConstraint(
            model_name="figure",
            name="combat_participant_key",
        ),
        migrations.AlterField(
            model_name="figure",
            name="npc",
            field=models.OneToOneField(
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="figure",
                to="combat.npc",
            ),
        ),
        migrations.AlterField(
            model_name="figure",
            name="table",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="figures",
                to="combat.table",
            ),
        ),
        migrations.AddConstraint(
            model_name="figure",
            constraint=models.UniqueConstraint(
                fields=("campaign", "key"), name="combat_figure_key"
            ),
        ),
    ]
