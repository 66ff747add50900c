"""No page asks the database more as a campaign grows."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.media.uploads import Media, store_upload
from campaigns.models import Entry, Upload
from combat.models import Npc, Scenario
from combat.scenarios import commands as scenarios
from combat.table.commands import staging
from sheets.characters import standing
from sheets.characters.commands import change_sheet, create_character, edit_character
from sheets.rules import edits
from sheets.store import load_catalogue
from tests.combat.play import declare

PAGES = [
    ("table",),
    ("dashboard",),
    ("characters",),
    ("members",),
    ("journal",),
    ("scenarios",),
    ("scenario", "heist"),
    ("sheet", "aya"),
    ("sheet-map", "aya"),
    ("sheet-history", "aya"),
    ("intersession", "aya"),
    ("creation", "draft", "connection"),
]


def query_counts(cast):
    counts = {}
    for page in PAGES:
        with CaptureQueriesContext(connection) as queries:
            cast.gm.page(*page)
        counts[page] = len(queries)
    return counts


def add_a_pc(cast, name):
    player, catalogue = cast.admit(name), load_catalogue(cast.campaign)
    pc = player.do(standing.draft, name, "#aabbcc")
    portrait = player.do(store_upload, Media(b"", "image/webp"), Upload.Purpose.PORTRAIT)
    player.do(edit_character, pc, portrait=portrait)
    player.do(change_sheet, pc, lambda sheet: edits.give(sheet, catalogue.items["blade"]))
    player.do(change_sheet, pc, lambda sheet: edits.set_outline(sheet, catalogue, "job", "clerk"))
    cast.gm.do(standing.accept, pc)
    cast.gm.do(change_sheet, cast.character("aya"), lambda s: edits.give(s, pc.connection.rule))
    return pc.key


def play_a_week(cast, keys):
    """The counts in the middle of a game session, and in the intersession after it."""
    heist = Scenario.objects.get(key="heist")
    cast.gm.do(scenarios.duplicate_npc, Npc.objects.get(scenario=heist, name="Thug"))
    cast.gm.do(scenarios.copy_scenario, heist)
    cast.start(*keys)
    npcs = [key for key, figure in cast.table.figures.items() if not figure.is_pc]
    cast.gm.do(staging.change_phase, cast.table.phase.following, on=npcs)
    during = query_counts(cast)
    cast.end(xp=30)
    for key in keys:
        cast.buy(key, *["grow:blade"] * min(len(keys) - 1, 2))
        cast.gm.press("move-ask", key, "busker")
    between = query_counts(cast)
    cast.confirm(*keys)
    return during, between


def test_query_counts_do_not_grow_with_the_rows(cast):
    cast.gm.do(create_character, key="draft", name="Draft", standing="submitted")
    keys = ["aya", add_a_pc(cast, "First")]
    play_a_week(cast, keys)
    small = play_a_week(cast, keys)

    keys += [add_a_pc(cast, name) for name in ("Second", "Third", "Fourth")]

    assert play_a_week(cast, keys) == small


@pytest.mark.skipif(connection.vendor != "sqlite", reason="It counts SQLite's own steps.")
def test_the_table_page_does_not_walk_a_long_journal(cast):
    def steps_after(lines):
        last = Entry.objects.last()
        like = {"campaign": cast.campaign, "author": last.author, "tab": "main"}
        like["events"] = [{"code": "turn_began", "values": {"turn": 1}, "audience": "everyone"}]
        numbers = range(last.number + 1, last.number + 1 + lines)
        Entry.objects.bulk_create(Entry(number=n, revision=n, **like) for n in numbers)
        declare(cast, "aya", "skirmish", cast.npc("Door"))
        ticks = []
        connection.connection.set_progress_handler(lambda: ticks.append(1), 100)
        cast.owner.page("table")
        connection.connection.set_progress_handler(None, 0)
        cast.gm.press("cancel", cast.scene)
        return len(ticks)

    cast.start_middle()
    short = steps_after(100)

    assert steps_after(3000) < 1.3 * short
