from django.db import migrations

from campaigns.journal.upgrades import Rewrite, name_the_pairs


class Migration(migrations.Migration):
    dependencies = [("sheets", "0001_initial")]

    operations = [Rewrite("intersession", "forced", name_the_pairs)]
