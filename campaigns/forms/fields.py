"""Form fields that take input as people really type it."""

import unicodedata
from typing import Any

from django import forms
from django.utils.text import normalize_newlines

# A Japanese keyboard gives any of these for the minus key.
MINUS_SIGNS = str.maketrans(dict.fromkeys("−ー‐―", "-"))


def half_width(text: str) -> str:
    return unicodedata.normalize("NFKC", text).translate(MINUS_SIGNS).strip()


class Stepper(forms.TextInput):
    """A text box, because a browser's number box throws full-width digits away."""

    template_name = "forms/stepper.html"


class NumberField(forms.IntegerField):
    widget = Stepper

    def to_python(self, value: Any) -> int | None:
        return super().to_python(half_width(value) if isinstance(value, str) else value)

    def widget_attrs(self, widget: forms.Widget) -> dict[str, Any]:
        return {
            "inputmode": "numeric",
            "autocomplete": "off",
            "data-min": self.min_value,
            "data-max": self.max_value,
        }


class TextField(forms.CharField):
    def to_python(self, value: Any) -> str | None:
        text = super().to_python(value)
        return text and normalize_newlines(text)

    def widget_attrs(self, widget: forms.Widget) -> dict[str, Any]:
        # No maxlength: a browser would cut a long paste short without a word.
        return {"autocomplete": "off"}


class Chips(forms.RadioSelect):
    template_name = "forms/chips.html"


class ManyChips(forms.CheckboxSelectMultiple):
    template_name = "forms/chips.html"
