from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("campaigns", "0004_play"),
    ]

    operations = [
        migrations.AddIndex(
            model_name="entry",
            index=models.Index(
                condition=models.Q(("is_play", True)),
                fields=["game_session", "id"],
                name="entries_of_play",
            ),
        ),
        migrations.AddField(
            model_name="campaign",
            name="edition",
            field=models.PositiveBigIntegerField(default=0, editable=False),
        ),
        migrations.AddField(
            model_name="campaign",
            name="stamps",
            field=models.JSONField(default=dict, editable=False),
        ),
    ]
