from django.db import models
from django.db.models import QuerySet
from django.urls import reverse
from django.utils import timezone

from campaigns.models import Campaign, User
from campaigns.models.columns import OrderedJson, new_key
from campaigns.rules.outcomes import Refusal


class Import(models.Model):
    """How an import stands. Nobody has a seat in its campaign, and so sees it, until it is done."""

    class State(models.TextChoices):
        RUNNING = "running"
        DONE = "done"
        FAILED = "failed"

    key = models.CharField(max_length=32, unique=True, default=new_key)
    user = models.ForeignKey(User, models.CASCADE, related_name="imports")
    token = models.CharField(max_length=32, blank=True)  # From the form, which counts only once.
    file_name = models.CharField(max_length=255, blank=True)
    begun_at = models.DateTimeField(default=timezone.now)
    campaign = models.ForeignKey(Campaign, models.SET_NULL, null=True, related_name="+")
    state = models.CharField(max_length=12, choices=State, default=State.RUNNING)
    percent = models.PositiveSmallIntegerField(default=0)
    problem = OrderedJson(default=list)  # A refusal's code and values, which may quote a NUL.

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.file_name

    def get_absolute_url(self) -> str:
        return reverse("archive-import-progress", args=[self.key])

    @classmethod
    def running(cls) -> QuerySet["Import"]:
        return cls.objects.filter(state=cls.State.RUNNING)

    @property
    def refusal(self) -> Refusal | None:
        return Refusal(self.problem[0], **self.problem[1]) if self.problem else None

    def note(self, **values: object) -> None:
        for name, value in values.items():
            setattr(self, name, value)
        self.save(update_fields=values)

    def fail(self, refusal: Refusal) -> None:
        self.note(state=self.State.FAILED, problem=[refusal.code, refusal.values])
