from django.http import Http404, HttpResponse
from django.http.response import HttpResponseBase
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from campaigns.media import faces
from campaigns.media.views import give
from campaigns.models import Upload
from campaigns.rules.audiences import Role
from campaigns.web.access import CampaignRequest, access, begin_act, find
from campaigns.web.responses import dialog, done, posted, problem
from combat.models import Npc
from combat.stage.art import commands
from combat.stage.art.forms import LookForm, UploadForm
from combat.table.laying_out import Person
from sheets.characters.lookups import own_character
from sheets.models import Character
from sheets.models.appearance import FACE_NAMES
from sheets.rules.expressions import CALM, FACES
from sheets.rules.looks import MOST_PICTURES


@access()
def picture(request: CampaignRequest, key: str) -> HttpResponseBase:
    upload = find(request, Upload, key, purpose=Upload.Purpose.ART)
    own = Character.objects.filter(owner=request.member)
    if upload.seen or request.member.is_gm or any(key in pc.look.expressions for pc in own):
        return give(upload)
    raise Http404


def _own_person(request: CampaignRequest, key: str) -> Person:
    """To a player, an NPC's key is like one that names nobody."""
    npc = request.member.is_gm and Npc.objects.filter(campaign=request.campaign, key=key).first()
    return npc or own_character(request, key)


@access(Role.PLAYER)
def look(request: CampaignRequest, key: str) -> HttpResponse:
    person = _own_person(request, key)
    form = LookForm(posted(request), person.look)
    if form.is_valid():
        commands.restyle(request.act, person, form.pictures, **form.values)
        return done()
    return dialog(
        request,
        _("How {name} looks").format(name=person.name),
        form,
        template="combat/art/look_dialog.html",
        look=form.look,
        figures=[(radio, faces.drawn(each)) for radio, each in form.figures],
        face_names=FACE_NAMES.values(),
        file=UploadForm()["picture"],
        usual_labels=FACES[CALM],
        most=MOST_PICTURES,
    )


@access(Role.PLAYER, slow=True)
@require_POST
def upload(request: CampaignRequest, key: str) -> HttpResponse:
    """One file. A browser sends several in turn, so that a bad one loses no other."""
    _own_person(request, key)
    form = UploadForm(request.POST, request.FILES)
    if not form.is_valid():
        return problem(request, str(form["picture"].errors[0]), 400)
    among = request.POST.getlist("among")[: 2 * MOST_PICTURES]
    with begin_act(request) as act:
        commands.add_picture(act, _own_person(request, key), form.cleaned_data["picture"], among)
    return done()
