"""What a script sends down the sockets, and what it costs the rest of play."""

import json
import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.database.readings import Memory
from campaigns.journal.tabs import mark_read
from campaigns.live.parts import Press
from campaigns.live.updates import Watcher, updates
from campaigns.models import Entry, Upload
from combat.chat.commands import say
from combat.models import Npc
from combat.scenarios import commands as scenarios
from combat.script.playing import commands, store
from tests.buttons import find
from tests.cast import Cast
from tests.combat import play as table
from tests.combat.script.prompting import NEXT, begin, play, press, write
from tests.media import photo, tune
from tests.sockets import live_parts

thorough = pytest.mark.thorough
SCRIPT = """
# Dusk
// psst note
It rains.

psst skipped

# psst title
@cast Secret boss
psst line

# psst aside
@when targeted Door
psst offered
"""


def test_only_what_is_played_leaves_the_gm(live):
    cast = Cast()
    begin(cast, SCRIPT, in_the_middle=True)
    gm, player = live.open(cast.gm), live.open(cast.owner)
    others = player, live.open(cast.spectator), live.open(cast.gm, "television")

    assert gm.post(find(cast.gm, NEXT).url)
    table.declare(cast, "aya", "skirmish", cast.npc("Door"))
    assert all("It rains." in json.dumps(each.news()) for each in others)
    press(cast, "#script-skip", "[data-dismiss]", "#script-back", "[data-take]")
    write(cast, SCRIPT + "\npsst more")
    assert [each.news() for each in others] == [[], [], []]

    assert gm.shown() == live_parts(cast.gm.page("table"))
    pages = [cast.owner.page(name) for name in ("table", "journal", "shelf", "read", "television")]
    for seen in (*(json.dumps(each.frames) for each in others), *map(str, pages)):
        assert not any(secret in seen for secret in ("psst", "Secret boss", "/script/"))


@thorough
def test_a_cues_files_and_words_are_out_of_reach_until_it_is_played(cast):
    cast.gm.press("uploads", picture=photo("psst alley.jpg"), music=tune("mp3", "psst rain.mp3"))
    picture, music = Upload.objects.order_by("-purpose")
    marks = f"@backdrop {picture.name}\n@music {music.name}"
    begin(cast, f"# One\nFirst.\n\n# Two\n{marks}\nSecond.\n\npsst")

    def fetched():
        return {
            cast.owner.get(cast.owner.url("upload", each.key)).status_code
            for each in (picture, music)
        }

    play(cast, 1)
    assert fetched() == {404}
    play(cast, 1)
    assert fetched() == {200}
    press(cast, "#script-back")
    assert fetched() == {404}

    book = cast.owner.get(cast.owner.url("book")).getvalue().decode()
    assert "First." in book
    assert not any(secret in book for secret in ("psst", "Second."))


@thorough
def test_a_line_taken_back_leaves_every_screen_and_nothing_unread(live):
    cast = Cast()
    begin(cast, "First.\n\nOops.")
    player = live.open(cast.owner)
    play(cast, 2)
    first, slip = list(Entry.objects.all())[-2:]
    mark_read((cast.owner.member, slip.key))
    player.news()

    press(cast, "#script-back")
    assert {"beats": [], "of": slip.key, "new": False} in player.news()
    assert player.shown() == live_parts(page := cast.owner.page("table"))
    assert "Oops" not in str(page) + json.dumps(live.open(cast.owner).frames)
    assert page.select_one("#log-main")["data-read-to"] == first.key


@thorough
def test_a_reload_recalls_the_cast_however_long_the_talk(live):
    cast = Cast()
    begin(cast, "# Dusk\n@cast Fumi\nIt rains.")
    cast.gm.do(scenarios.add, Npc, scenario=cast.table_row.scenario, name="Fumi")
    press(cast)
    for _ in range(40):
        cast.gm.do(say, "And on.", narrates=True)
    (beats,) = (each["recalled"] for each in live.open(cast.owner).frames if "recalled" in each)
    assert sum('data-beat="enter"' in html and "Fumi" in html for _key, html in beats) == 1


@pytest.mark.parametrize(
    "step",
    ["Rain.", *(pytest.param(each, marks=thorough) for each in ("@phase climax", "@flag X"))],
)
def test_a_scene_and_chat_neither_read_nor_draw_the_script(cast, step):
    begin(
        cast,
        f"# Dusk\n@cast Thug\n{step}\n\n# Aside\n@when flag Secret diary\nSo.",
        in_the_middle=True,
    )
    member, memory = cast.gm.member, Memory()
    press = Press(cast.campaign.key, "en")
    watcher = Watcher(member.user_id, member.viewer, press, ["script", "prompter"], None)
    updates(cast.campaign.pk, memory, [watcher])

    for act in (
        lambda: table.declare(cast, "aya", "skirmish", cast.npc("Door")),
        lambda: cast.owner.do(say, "Hello"),
    ):
        act()
        with CaptureQueriesContext(connection) as queries:
            assert updates(cast.campaign.pk, memory, [watcher])[1] == {watcher: []}
        read = {name for each in queries for name in re.findall(r'FROM "combat_(\w+)', each["sql"])}
        assert read <= {"table", "figure"}


@thorough
def test_a_page_holds_only_a_stretch_of_a_long_script(cast):
    cues = (
        f"# Cue {cue}\n" + "".join(f"Line {cue}.{n}\n\n" for n in range(300)) for cue in range(40)
    )
    begin(cast, "".join(cues))
    cast.gm.do(commands.jump, store.skeleton(cast.campaign)[20].key, 150)
    page = cast.gm.page("table")
    assert page.select_one(".cue-step.now p").get_text() == "Line 20.150"
    assert (len(page.select(".cue-step")), len(page.select(".cue-list li"))) == (17, 6)
