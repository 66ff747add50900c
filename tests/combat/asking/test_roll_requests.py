import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.database.readings import Memory
from campaigns.live.regions import render
from campaigns.models import Entry
from campaigns.rules.outcomes import Refusal
from combat.models import Prompt, RollRequest
from combat.rules.actions import Phase
from combat.table.asking.store import awaited
from combat.table.commands import requests, staging
from sheets.characters.commands import take_character
from tests.buttons import accepted, find, reads, refusal, tap, words
from tests.cast import form_data, soup
from tests.combat.asking.steps import answer, ask, prompt
from tests.combat.play import HIGH, LOSE, LOW, adjust, check, start_climax, step_back
from tests.combat.stage.showing import beats
from tests.wording import worded

ASKED = "#region-prompts [id^=asked-]"


def my_turns(browser):
    return words(browser.page("table"), f"{ASKED}[data-my-turn] .primary .name")


def test_the_gm_asks_and_the_prompt_comes_filled_in_with_its_odds_and_stakes(cast):
    cast.start()
    accepted(cast.gm.submit("ask-for-roll", difficulty="１７", sort="job", reason="Ask <around>"))

    assert [my_turns(each) for each in (cast.owner, cast.gm, cast.spectator)] == ["Aya", "", ""]
    assert reads(cast.spectator, "#log .e-roll_asked") == (
        "Ask <around> — a roll for Aya, Ren, against 17. Try a community of the job."
    )
    page = cast.other.page("prompt", prompt(cast, "ren"))
    form = form_data(page)
    assert (form["trait"], form["ability"]) == (["office"], ["grit"])
    assert "Ask <around> Difficulty 17" in words(page, "#brief")
    url = page.select_one(".odds")["hx-get"] + "&ability=grit&trait=office&bets=1&raises=1"
    assert words(soup(cast.other.get(url)), "span, b, small, dt, dd") == (
        "3D6 + 5 ≥ 17 37.5% Office 3 → 2 On success A plus on Office On failure A minus on Office"
    )


def test_a_pc_without_the_suggested_trait_is_told_what_stands_in(cast):
    cast.start()
    accepted(cast.gm.submit("ask-for-roll", sort="skill", trait="Doctor"))

    assert not cast.owner.page("prompt", prompt(cast, "aya")).select("#in-its-place")
    page = cast.other.page("prompt", prompt(cast, "ren"))
    assert words(page, "#in-its-place b") == "Doctor Cat"
    assert form_data(page)["trait"] == ["cat"]


def test_the_difficulty_is_the_gms_and_a_second_tab_rolls_nothing(cast):
    cast.start()
    ask(cast, "aya", "ren", difficulty=99)
    key = prompt(cast, "aya")
    other_tab = cast.owner.form("prompt", key)

    accepted(cast.owner.submit("prompt", key, difficulty=1, favourable=50, bets=1, raises=1))

    (thrown,) = (each["values"] for each in Entry.objects.last().events if each["code"] == "thrown")
    assert (thrown["difficulty"], thrown["modifier"]) == (99, 5)
    assert cast.sheet("aya").traits["office"].minus
    assert refusal(cast.owner.press("prompt", key, **other_tab)) == worded("already_answered")
    assert refusal(cast.owner.press("prompt-pass", key)) == worded("already_answered", who="Aya")
    assert reads(cast.gm, f"{ASKED} .answer :is(.name, small)") == "Aya Failure Ren Yet to roll"
    assert awaited(cast.campaign) == ("Ren",)


def test_the_last_answer_closes_it_and_the_stage_has_the_tally_until_an_undo(live, cast):
    cast.start()
    television = live.open(cast.gm, "television")
    ask(cast, "aya", "ren", reason="Listen")
    assert "Listen — a roll for Aya, Ren" in beats(television.news())[-1].get_text()
    answer(cast, "aya", HIGH, bets=1, raises=1)

    accepted(cast.other.press("prompt-pass", prompt(cast, "ren")))

    assert "Aya Success, Ren Passed up" in beats(television.news())[-1].get_text()
    assert not RollRequest.objects.exists()
    step_back(cast)
    assert awaited(cast.campaign) == ("Ren",)
    step_back(cast)
    office = cast.sheet("aya").traits["office"]
    assert (office.current, office.plus, my_turns(cast.owner)) == (3, False, "Aya")
    step_back(cast)
    assert not Prompt.objects.exists()


def test_one_player_with_two_pcs_and_two_requests(cast):
    cast.owner.do(take_character, cast.character("mio"))
    cast.start("aya", "ren", "mio")
    ask(cast, "aya", "ren", "mio")
    ask(cast, "mio", difficulty=19)
    assert my_turns(cast.owner) == "Aya Mio Mio"

    accepted(cast.owner.submit("prompt", prompt(cast, "mio", 1)))

    assert my_turns(cast.owner) == "Aya Mio"
    assert awaited(cast.campaign) == ("Aya", "Ren", "Mio")


def test_the_gm_rolls_for_the_absent_and_closes_the_rest(cast):
    cast.start()
    ask(cast, "aya", "ren", difficulty=0)
    key, close = prompt(cast, "aya"), find(cast.gm, f"{ASKED} [id^=close-]")
    left_open = cast.owner.form("prompt", key)
    accepted(cast.gm.submit("prompt", prompt(cast, "ren")))

    tap(cast.gm, f"{ASKED} [id^=close-]")

    assert "Aya No answer, Ren Success" in reads(cast.owner, "#log .e-request_closed")
    assert refusal(close.press()) == worded("request_over")
    assert refusal(cast.owner.press("prompt", key, **left_open)) == worded("request_over")


def test_a_request_goes_with_its_phase_and_with_the_game_session(cast):
    cast.start()
    ask(cast, "aya")
    key = prompt(cast, "aya")

    cast.gm.do(staging.change_phase, Phase.MIDDLE)
    assert "Aya No answer" in reads(cast.owner, "#log .e-request_outlived")
    assert awaited(cast.campaign) == ()
    step_back(cast)
    cast.end()
    assert (awaited(cast.campaign), my_turns(cast.owner)) == ((), "")
    assert refusal(cast.owner.press("prompt-pass", key)) == worded("no_game_session")

    accepted(cast.gm.submit("end-take-back"))
    assert my_turns(cast.owner) == "Aya"


def test_a_fallen_pc_is_left_out_or_may_only_pass(cast):
    start_climax(cast)
    ask(cast, "aya")
    key = prompt(cast, "aya")
    left_open = cast.owner.form("prompt", key)
    adjust(cast, "aya", destroyed=["blade", "deck"])

    assert my_turns(cast.owner) == ""
    assert words(cast.owner.page("prompt", key), ".error") == worded("out_of_play", who="Aya")
    assert refusal(cast.owner.press("prompt", key, **left_open)) == worded("out_of_play")
    accepted(cast.owner.press("prompt-pass", key))
    assert refusal(cast.gm.submit("ask-for-roll", who="aya")) == worded("none_can_roll")
    ask(cast, "aya", "ren")
    assert awaited(cast.campaign) == ("Ren",)


def test_what_cannot_be_asked(cast):
    cast.start()
    for code, who, more in [
        ("nobody_to_ask", (), {}),
        ("not_seated", ("aya", "mio"), {}),
        ("request_too_long", ("aya",), {"reason": "長" * 201}),
    ]:
        with pytest.raises(Refusal, match=code):
            ask(cast, *who, **more)
    for _ in range(requests.MOST_OPEN):
        ask(cast, "aya")
    assert refusal(cast.gm.submit("ask-for-roll")) == worded("too_many_requests")


def test_a_step_of_a_scene_reads_no_request_and_an_answer_leaves_the_scene_alone(cast):
    def reads_its_rows():
        with CaptureQueriesContext(connection) as queries:
            render(cast.campaign, "prompts", cast.gm.member.viewer, memory)
        return any(re.search("combat_(prompt|settledslot)", each["sql"]) for each in queries)

    memory = Memory()
    cast.start_middle()
    ask(cast, "aya", "ren")
    assert reads_its_rows()
    check(cast, "aya", "investigate", cast.npc("Door"), LOSE)
    assert not reads_its_rows()

    scene = cast.table.scene
    answer(cast, "ren", LOW)
    assert cast.table.scene == scene is not None
