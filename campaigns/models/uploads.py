from django.db import models

from campaigns.models.campaigns import Record


class Upload(Record):
    class Purpose(models.TextChoices):
        PORTRAIT = "portrait"

    permanent = True

    purpose = models.CharField(max_length=12, choices=Purpose)
    content_type = models.CharField(max_length=40)
    size = models.PositiveIntegerField()


class Blob(models.Model):
    """An upload's bytes. In the database, so that one file, and one transaction, holds it all."""

    upload = models.OneToOneField(Upload, models.CASCADE, primary_key=True, related_name="blob")
    content = models.BinaryField()

    def __str__(self) -> str:
        return str(self.upload)
