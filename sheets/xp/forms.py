from django.utils.translation import gettext_lazy as _

from campaigns.forms.fields import NumberField
from sheets.characters.forms import CharactersForm
from sheets.editing.forms import reason_field


class AwardForm(CharactersForm):
    amount = NumberField(
        label=_("XP"),
        help_text=_("A negative number corrects a mistake."),
        min_value=-9999,
        max_value=9999,
    )
    reason = reason_field()
