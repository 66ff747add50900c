import json
from pathlib import Path

from sheets.characters.dossier import Dossier
from sheets.models import Item
from tsukiyono.exchange.archive.upgrading import FIRST_SCHEMA, Upgrade


def test_the_history_says_who_changed_what_and_why_for_this_character_alone(cast):
    cast.gm.submit("sheet-damage", "aya", damage=4, reason="Fell off the tram")
    cast.gm.submit("sheet-damage", "ren", damage=9)

    newest = cast.other.page("sheet-history", "aya").select_one(".line")

    assert newest.select_one(".by").get_text(strip=True).startswith("Tomoe")
    assert newest.select_one(".e-field_changed").get_text() == "Aya: Life 20 → 16"
    assert newest.select_one(".reason").get_text() == "Fell off the tram"


def test_a_snapshot_keeps_the_names_and_values_of_its_day(cast):
    cast.start()
    cast.gm.submit("sheet-trait", "aya", "blade", destroyed="on")
    cast.end(xp=10)
    cast.buy("aya", "grow:blade")
    cast.confirm("aya")
    Item.objects.filter(key="blade").update(name="Katana", melee=5)
    snapshot = cast.character("aya").snapshots.exclude(game_session=None).get()

    blade = cast.spectator.page("sheet-snapshot", "aya", snapshot.key).select_one(".trait")

    assert blade.get_text(" ", strip=True) == "Blade Destroyed Melee +2 2 /2"


def test_the_charts_follow_xp_and_levels_from_game_session_to_game_session(cast):
    for purchase in ("grow:blade", "grow:office"):
        cast.start("aya")
        cast.end(xp=15)
        cast.buy("aya", purchase)
        cast.confirm("aya")

    rows = cast.owner.page("sheet-history", "aya").select(".chart tr:has(th[scope=row])")

    assert {row.th.get_text(): [int(td.get_text()) for td in row("td")] for row in rows} == {
        "Earned": [35, 50, 50],
        "Spent": [0, 10, 20],
        "Skills": [3, 4, 4],
        "Communities": [5, 5, 6],
        "Connections": [3, 3, 3],
    }


def test_a_snapshot_of_format_1_opens():
    written = json.loads(Path(__file__).with_name("snapshot-1.json").read_text())
    stored = Upgrade(FIRST_SCHEMA).row("sheets.snapshot", {"data": written})["data"]

    dossier = Dossier.from_snapshot(stored)

    assert (dossier.sheet.name, dossier.stats.melee, dossier.sheet.xp) == ("Aya", 2, 20)
    assert dossier.week.commitments(0, 0) == [("job", "Desk")]
    # Or a field has been added, renamed or dropped, and old snapshots need a step that says how.
    assert dossier.as_snapshot() == stored
