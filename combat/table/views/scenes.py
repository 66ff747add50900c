from django.http import Http404, HttpResponse
from django.utils.translation import gettext as _

from campaigns.rules.audiences import Role
from campaigns.rules.outcomes import Refusal
from campaigns.web.access import CampaignRequest, access, command
from campaigns.web.responses import dialog, done, posted
from combat.rules.actions import ACTIONS
from combat.table.commands import scenes
from combat.table.forms.staging import SceneForm
from combat.table.store import load_board


@command(Role.PLAYER)
def declare(request: CampaignRequest, scene: int, who: str, action: str, aim: str = "") -> None:
    """The aim is the target of a check, or the skill to repair."""
    if action not in ACTIONS:
        raise Http404
    scenes.declare(request.act, scene, who, ACTIONS[action], target=aim, skill=aim)


@command(Role.PLAYER)
def join(request: CampaignRequest, scene: int, who: str) -> None:
    scenes.join(request.act, scene, who)


@command(Role.GM)
def turn_away(request: CampaignRequest, scene: int, who: str) -> None:
    scenes.turn_away(request.act, scene, who)


@command(Role.PLAYER)
def roll(request: CampaignRequest, scene: int) -> None:
    scenes.roll(request.act, scene)


@command(Role.PLAYER)
def support(request: CampaignRequest, scene: int, rerolls: int, who: str) -> None:
    scenes.support(request.act, scene, rerolls, who)


@command(Role.PLAYER)
def resolve(request: CampaignRequest, scene: int, rerolls: int) -> None:
    scenes.resolve(request.act, scene, rerolls)


@command(Role.PLAYER)
def destroy(request: CampaignRequest, scene: int, skill: str) -> None:
    scenes.destroy(request.act, scene, skill)


@command(Role.GM)
def cancel(request: CampaignRequest, scene: int) -> None:
    scenes.cancel(request.act, scene)


@access(Role.GM)
def edit(request: CampaignRequest, scene: int) -> HttpResponse:
    row = load_board(request.campaign).scene_row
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
