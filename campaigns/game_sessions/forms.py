from django import forms

from campaigns.forms.base import RecordForm
from campaigns.models import GameSession


class DateInput(forms.DateInput):
    input_type = "date"

    def __init__(self) -> None:
        super().__init__(format="%Y-%m-%d")


class PlanForm(RecordForm):
    model = GameSession
    field_names = ("planned_for", "title")
    widgets = {"planned_for": DateInput}


class WriteUpForm(RecordForm):
    model = GameSession
    field_names = ("title", "summary")
