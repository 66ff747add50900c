from typing import Any

from campaigns.live.regions import Region
from campaigns.rules.audiences import Role
from sheets.catalogue import regions as catalogue
from sheets.characters import party_region as party
from sheets.characters import sheet_region as sheet
from sheets.creation import region as drafts
from sheets.interludes import regions as interludes
from sheets.intersession import region as intersession
from sheets.maps import region as maps
from sheets.rulings import region as asks

REGIONS: dict[str, Region[Any]] = {
    **catalogue.REGIONS,
    "map": Region("sheets/catalogue/journeys.html", maps.load, maps.show, personal=True),
    "party": Region("sheets/characters/party_region.html", party.load, party.show, personal=True),
    "sheet-head": Region(
        "sheets/characters/sheet_head.html", sheet.load, sheet.show, personal=True
    ),
    "sheet": Region("sheets/characters/sheet_region.html", sheet.load, sheet.show, personal=True),
    "draft-news": Region(
        "sheets/creation/news.html", drafts.load, drafts.show, admits=drafts.admits
    ),
    "interlude": Region(
        "sheets/interludes/region.html", interludes.load, interludes.show, personal=True
    ),
    "asks": Region("sheets/rulings/asks_region.html", asks.load, asks.show, role=Role.GM),
    "intersession": Region(
        "sheets/intersession/region.html",
        intersession.load,
        intersession.show,
        admits=intersession.admits,
    ),
}
