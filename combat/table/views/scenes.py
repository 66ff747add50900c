from django.http import HttpResponse
from django.utils.translation import gettext as _

from campaigns.rules.audiences import Role
from campaigns.rules.outcomes import Refusal
from campaigns.web.access import CampaignRequest, access
from campaigns.web.responses import dialog, done, posted
from combat.table.commands import scenes
from combat.table.forms.staging import SceneForm
from combat.table.store import running_table


@access(Role.GM)
def edit(request: CampaignRequest, scene: int) -> HttpResponse:
    row = getattr(running_table(request.campaign), "scene", None)
    if row is None:
        raise Refusal("no_scene")
    # A form that was opened before the roll has no dice, and must not be asked for them.
    has_dice = row.actor_die and (request.method == "GET" or "actor_die" in request.POST)
    dice = ("actor_die", "target_die") if has_dice else ()
    form = SceneForm(posted(request), request.campaign, row, ("actor_bonus", "target_bonus", *dice))
    if form.is_valid():
        scenes.edit_scene(request.act, scene, **form.values)
        return done()
    return dialog(request, _("Adjust the check"), form)
