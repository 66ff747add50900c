from django.db import migrations

from campaigns.journal.upgrades import Rewrite, name_the_pairs


class Migration(migrations.Migration):
    dependencies = [("combat", "0001_initial")]

    operations = [Rewrite("table", "recap", name_the_pairs)]
