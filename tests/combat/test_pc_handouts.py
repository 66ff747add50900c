import re
from datetime import UTC, datetime

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.database.readings import Memory
from campaigns.live.regions import render
from combat.models import PcHandout, Scenario
from combat.pc_handouts import commands
from combat.pc_handouts.holders import pcs_by_handout
from combat.scenarios import commands as scenarios
from sheets.characters.notes import change_hands
from sheets.models import Character, Standing
from tests.cast import problem
from tests.wording import worded
from tsukiyono.hosting.purging import purge

FACES = {"face1", "face2", "face3"}


@pytest.fixture
def heist(cast):
    scenario = Scenario.objects.get(key="heist")
    cast.gm.do(scenarios.edit, scenario, summary="trailer0", notes="private0", script="script0")
    for n in (1, 2, 3):
        texts = {"name": f"HO{n}", "text": f"face{n}", "secret": f"secret{n}"}
        cast.gm.do(scenarios.add, PcHandout, scenario=scenario, **texts)
    return scenario


@pytest.fixture
def published(cast, heist):
    cast.gm.do(commands.publish, heist)
    return heist


def ho(number):
    """Tonight's, once there is one."""
    return PcHandout.objects.filter(name=f"HO{number}").last()


def holders(*, prepared):
    rows = PcHandout.objects.filter(scenario__prepared=prepared)
    return list(rows.values_list("character__key", flat=True))


def marks(html):
    return set(re.findall(r"(?:trailer|private|script|face|secret)\d\b", html))


def sees(browser, *regions):
    member = browser.member
    regions = regions or ("lobby", "next-time", "pc-handouts")
    return marks("".join(render(member.campaign, e, member.viewer, Memory()) for e in regions))


def reads(browser, name, **query):
    response = browser.get(browser.url(name), query)
    assert response.status_code == 200
    return marks(response.getvalue().decode())


def choose(browser, number, who):
    return browser.press("pc-handout-choose", ho(number).key, who)


def retire(cast, key):
    cast.gm.do(lambda act: act.update(cast.character(key), standing=Standing.RETIRED))


def test_publishing_shows_the_trailer_and_the_faces_and_nothing_else(cast, heist):
    cast.gm.do(commands.give, ho(1), cast.character("aya"))
    assert sees(cast.owner) == set()
    assert problem(choose(cast.other, 2, "ren")) == worded("pc_handouts_closed")

    cast.gm.press("publish", "heist")
    assert reads(cast.spectator, "table") == sees(cast.other) == {"trailer0", *FACES}
    assert sees(cast.owner) == {"trailer0", "secret1", *FACES}

    assert reads(cast.other, "journal", q="face2") == {"trailer0", *FACES}
    assert reads(cast.other, "journal", q="secret") == set()

    cast.gm.press("unpublish", "heist")
    assert sees(cast.owner) == reads(cast.owner, "journal", q="face") == set()


def test_one_scenario_is_published_at_a_time_and_is_the_one_offered(cast, published):
    other = cast.gm.do(scenarios.add, Scenario, name="Next")

    cast.gm.press("publish", other.key)

    assert list(Scenario.objects.filter(published=True)) == [other]
    assert cast.gm.form("start")["scenario"] == [other.key]


def test_of_two_who_choose_the_same_the_second_chooses_again(cast, published):
    assert choose(cast.owner, 1, "aya").status_code == 204
    assert problem(choose(cast.other, 1, "ren")) == worded("pc_handout_taken", who="Aya")
    assert choose(cast.other, 2, "ren").status_code == 204
    assert holders(prepared=True) == ["aya", "ren", None]


def test_a_player_chooses_once_whatever_becomes_of_their_pcs(cast, published):
    choose(cast.owner, 1, "aya")
    draft = cast.gm.do(lambda act: act.create(Character, name="New", owner=cast.owner.member))
    refused = worded("pc_handout_chosen", name="HO1")

    assert problem(choose(cast.owner, 2, "aya")) == refused
    retire(cast, "aya")
    assert problem(choose(cast.owner, 2, draft.key)) == refused
    cast.start("ren")
    assert problem(choose(cast.owner, 2, draft.key)) == refused


def test_the_gm_gives_swaps_and_frees(cast, published):
    for number, who, expected in [
        (1, "aya", ["aya", None, None]),
        (2, "ren", ["aya", "ren", None]),
        (1, "ren", ["ren", "aya", None]),
        (3, "aya", ["ren", None, "aya"]),
        (1, "", [None, None, "aya"]),
    ]:
        cast.gm.submit("pc-handout-give", ho(number).key, character=who)
        assert holders(prepared=True) == expected


def test_a_deal_leaves_choices_alone_and_takes_back_a_retired_pcs(cast, published):
    choose(cast.owner, 1, "aya")
    assert cast.gm.press("deal", "heist").status_code == 204
    assert holders(prepared=True) == ["aya", "ren", None]
    assert problem(cast.gm.press("deal", "heist")) == worded("nothing_to_deal")

    retire(cast, "aya")
    cast.gm.do(change_hands, cast.character("mio"), cast.owner.member)
    cast.gm.press("deal", "heist")
    assert holders(prepared=True) == ["mio", "ren", None]


def test_a_secret_follows_its_pc_to_another_player(cast, published):
    choose(cast.owner, 1, "aya")

    cast.gm.do(change_hands, cast.character("aya"), cast.other.member)

    assert ("secret1" in sees(cast.owner), "secret1" in sees(cast.other)) == (False, True)


def test_starting_carries_the_choices_and_a_latecomer_takes_one(cast, published):
    choose(cast.owner, 2, "aya")

    cast.start("aya")
    assert cast.other.page("table").select("#mine-pc-handouts")
    choose(cast.other, 3, "ren")

    assert holders(prepared=False) == [None, "aya", "ren"]
    assert holders(prepared=True) == [None] * 3
    assert pcs_by_handout(cast.campaign) == {"HO1": None, "HO2": cast.character("aya"), "HO3": None}
    cast.end()
    assert sees(cast.owner) == set()
    assert problem(cast.owner.press("pc-handout-reveal", ho(2).key)) == worded("pc_handouts_closed")


def test_a_gm_who_never_published_deals_at_the_table_in_one_tap(cast, heist):
    cast.start()
    assert sees(cast.owner) | reads(cast.owner, "shelf") == {"trailer0"}
    assert not cast.owner.page("table").select("[data-watch=pc-handouts]")

    cast.gm.post(cast.gm.page("table").select_one("#deal-now")["hx-post"])

    assert holders(prepared=False) in (["aya", "ren", None], ["ren", "aya", None])
    assert len(sees(cast.owner) - FACES) == 1
    assert cast.owner.page("table").select("#own-handout-aya")


def test_a_secret_is_its_owners_everywhere_until_revealed_and_once_taken_back(cast, published):
    choose(cast.owner, 1, "aya")
    assert problem(cast.owner.press("pc-handout-reveal", ho(1).key)) == worded("no_game_session")
    cast.start()

    def places(browser):
        pages = [reads(browser, "shelf"), reads(browser, "journal", q="secret")]
        everywhere = [sees(browser), *pages, reads(browser, "book")]
        assert not any("secret2" in each for each in everywhere)
        return {"secret1" in each for each in everywhere}

    assert (places(cast.owner), places(cast.other)) == ({True}, {False})
    cast.owner.press("pc-handout-reveal", ho(1).key)
    assert places(cast.spectator) == {True}
    assert "secret1" in reads(cast.other, "table")
    cast.gm.press("pc-handout-conceal", ho(1).key)
    assert places(cast.other) == {False}
    assert "secret1" not in reads(cast.other, "table")


def test_one_written_at_the_table_is_kept_without_its_holder(cast, heist):
    cast.start()
    copy = cast.table_row.scenario
    cast.gm.submit("pc-handout-add", copy.key, name="HO4", secret="secret4")
    cast.gm.submit("pc-handout-edit", ho(1).key, text="Reworded")
    cast.gm.press("deal", copy.key)

    cast.gm.press("scenario-keep", copy.key)

    kept = list(heist.pc_handouts.values_list("text", "secret", "character"))
    assert (kept[0], kept[3]) == (("Reworded", "secret1", None), ("", "secret4", None))
    assert not Scenario.objects.get(key="heist").published


def test_a_step_of_a_scene_reads_no_pc_handout_again(cast, published):
    cast.start_middle()
    memory = Memory()

    def draw():
        with CaptureQueriesContext(connection) as queries:
            for region in ("lobby", "controls", "handouts", "pc-handouts"):
                render(cast.campaign, region, cast.owner.member.viewer, memory)
        return any("pchandout" in each["sql"] for each in queries)

    assert draw()
    declared = cast.owner.press("declare", cast.scene, "aya", "skirmish", cast.npc("Door"))
    assert (declared.status_code, draw()) == (204, False)


def test_a_purged_pc_leaves_its_handout_free(cast, published):
    choose(cast.owner, 1, "aya")
    cast.owner.submit("sheet-delete", "aya")
    assert holders(prepared=True)[0] == "aya"

    Character.objects.filter(key="aya").update(deleted_at=datetime(2000, 1, 1, tzinfo=UTC))
    purge()

    assert choose(cast.other, 1, "ren").status_code == 204
