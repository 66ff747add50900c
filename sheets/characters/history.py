from datetime import datetime

from django.http import HttpResponse
from django.utils import timezone
from django.utils.translation import gettext as _

from campaigns.charts import LineChart, line_chart
from campaigns.journal import log
from campaigns.models import Change
from campaigns.web.access import CampaignRequest, access, find
from campaigns.web.responses import page
from sheets.characters.dossier import Dossier
from sheets.characters.standing import EARNINGS
from sheets.models import Character, Snapshot
from sheets.models.catalogue import KIND_HEADINGS
from sheets.rules.catalogue import TRAITS
from sheets.rules.sheet import Sheet
from sheets.store import load_sheet

Moment = tuple[str, datetime, Sheet]


@access()
def history(request: CampaignRequest, key: str, before: str = "") -> HttpResponse:
    character = find(request, Character, key)
    changes = Change.objects.filter(subject=key, entry__campaign=request.campaign)
    entries = log.journal(request.campaign).filter(pk__in=changes.values("entry"))
    snapshots = list(character.snapshots.select_related("game_session"))
    moments = [
        (str(each.game_session.number), each.at, Dossier.from_snapshot(each.data).sheet)
        for each in snapshots
        if each.game_session
    ]
    now = (_("Now"), timezone.now(), load_sheet(character))
    return page(
        request,
        "sheets/characters/history.html",
        character=character,
        page=log.page(entries, request.viewer, before=before),
        snapshots=snapshots[::-1],
        charts=_charts(character, [*moments, now]) if moments else [],
    )


def _charts(character: Character, moments: list[Moment]) -> list[LineChart]:
    labels, times, sheets = zip(*moments, strict=True)
    earnings = character.ledger.filter(code__in=EARNINGS)
    earned = [sum(line.amount for line in earnings if line.at <= time) for time in times]
    xp = {
        _("Earned"): earned,
        _("Spent"): [total - sheet.xp for total, sheet in zip(earned, sheets, strict=True)],
    }
    levels = {
        str(KIND_HEADINGS[kind]): [sum(t.level for t in sheet.traits_of(kind)) for sheet in sheets]
        for kind in TRAITS
    }
    return [line_chart(_("XP"), labels, xp), line_chart(_("Total levels"), labels, levels)]


@access()
def snapshot(request: CampaignRequest, key: str, snapshot: str) -> HttpResponse:
    found = find(request, Snapshot, snapshot, character__key=key)
    dossier = Dossier.from_snapshot(found.data)
    return page(
        request,
        "sheets/characters/snapshot.html",
        character=found.character,
        snapshot=found,
        dossier=dossier,
    )
