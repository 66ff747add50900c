from django.utils.translation import gettext_lazy as _

from campaigns.journal.portable import local_fields
from campaigns.journal.wording import Phrases, Term
from sheets.models import HouseRules

EVENTS: Phrases = {
    "entry_added": _("{name} was added to the catalogue."),
    "entry_edited": _("{name} was edited in the catalogue."),
    "entry_retired": _("{name} was retired: sheets keep it, but nobody gains it."),
    "entry_restored": _("{name} is on offer again."),
    "entry_deleted": _("{name} was deleted from the catalogue."),
    "setting_changed": _("{setting}: {old} → {new}"),
    "setting_on": _("{setting}: on"),
    "setting_off": _("{setting}: off"),
}

REFUSALS: Phrases = {
    "entry_in_use": _(
        "{name} cannot be deleted, because it is used by {names}. "
        "Retire it instead: sheets keep it, but nobody gains it."
    ),
    "power_without_box": _(
        "{name} cannot become a power while it is held without a power box, by {names}."
    ),
    "one_such_move": _("{name} already has its one move of this kind ({direction}). Edit that."),
    "rank_up_needs_condition": _(
        "A rank-up needs at least one condition, or everyone would be forced to take it."
    ),
}

TERMS: dict[str, Term] = {"setting": lambda name: local_fields(HouseRules)[name].verbose_name}
