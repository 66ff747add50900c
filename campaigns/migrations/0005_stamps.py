from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("campaigns", "0004_play"),
    ]

    operations = [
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
