from django.utils.translation import gettext_lazy as _

from campaigns.forms.fields import NumberField
from sheets.characters.forms import CharactersForm


def months_field() -> NumberField:
    return NumberField(
        label=_("Game months that pass"),
        help_text=_("Each connection regains 1 a month."),
        min_value=0,
        max_value=120,
        initial=0,
    )


class OpeningForm(CharactersForm):
    months = months_field()
