from django.utils.translation import gettext_lazy as _

from campaigns.journal.wording import Phrases

REFUSALS: Phrases = {
    "plan_no_outline": _(
        "{outline}: {who} has none to start from. The GM can set one on the sheet."
    ),
    "plan_no_way": _("No chain of moves leads from here to {name}."),
    "plan_cannot_fall": _("{name} granted no community, so nothing can force its rank-down."),
    "plan_too_far": _("{name} is too far away to plan for. Pick an outline on the way there."),
    "plan_nothing_to_add": _("The way to {name} has nothing more for this basket."),
}
