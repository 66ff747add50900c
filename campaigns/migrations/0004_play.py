from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("campaigns", "0003_key_notices"),
    ]

    operations = [
        migrations.AddField(
            model_name="entry",
            name="is_play",
            field=models.BooleanField(default=False),
        ),
    ]
