from typing import Any

from campaigns.live.regions import Region
from sheets.regions import catalogue, intersession, party, sheet

REGIONS: dict[str, Region[Any]] = {
    **catalogue.REGIONS,
    "party": Region("sheets/party.html", party.load, party.show, personal=True),
    "sheet-head": Region("sheets/sheet_head.html", sheet.load, sheet.show, personal=True),
    "sheet": Region("sheets/sheet_region.html", sheet.load, sheet.show, personal=True),
    "intersession": Region(
        "sheets/intersession/region.html",
        intersession.load,
        intersession.show,
        admits=intersession.admits,
    ),
}
