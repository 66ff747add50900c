"""Around the scenes: who is on stage, and the phases."""

import pytest

from combat.rules.actions import Phase
from combat.rules.table import Status
from tests.buttons import accepted, offers, reads, refusal, tap, tap_in_details, words
from tests.cast import form_data, soup
from tests.combat.play import (
    adjust,
    all_read,
    ap,
    declare,
    figure,
    flag,
    intact,
    let_the_thug_act,
    set_house_rules,
    start_climax,
)
from tests.wording import worded


def on_stage(cast):
    return [each.name for each in cast.table.figures.values() if each.active]


def test_each_phase_brings_on_the_npcs_meant_for_it(cast):
    cast.start()
    assert "Free play" in all_read(cast, "#waiting")
    assert "secret" not in str(cast.owner.page("table")).lower()

    accepted(cast.gm.submit("phase", Phase.MIDDLE))
    assert on_stage(cast) == ["Door", "Thug", "Aya", "Ren"]
    assert all_read(cast, ".runner > span") == "Aya Ren Thug"
    assert "secret" not in str(cast.owner.page("table")).lower()
    adjust(cast, "aya", ap=-4)

    accepted(cast.gm.submit("phase", Phase.CLIMAX))
    assert on_stage(cast) == ["Secret boss", "Aya", "Ren"]
    assert (cast.table.turn, cast.table.count, ap(cast, "aya")) == (1, 14, [10])


def test_a_phase_is_not_skipped(cast):
    cast.start()

    assert refusal(cast.gm.submit("phase", Phase.CLIMAX)) == worded("phase_out_of_order")


@pytest.mark.parametrize(
    ("typed", "status"), [({}, Status.INCAPACITATED), ({"restore_aya": "deck"}, Status.ACTIVE)]
)
def test_the_gm_is_warned_of_a_pc_that_would_enter_the_climax_incapacitated(cast, typed, status):
    cast.start_middle()
    adjust(cast, "aya", destroyed=["blade", "deck"])
    assert "Aya has no intact skill" in reads(cast.gm, "form", ("phase", Phase.CLIMAX))

    accepted(cast.gm.submit("phase", Phase.CLIMAX, **typed))

    assert (figure(cast, "aya").status, len(intact(cast, "aya"))) == (status, len(typed))


def test_the_warning_also_comes_for_a_pc_that_fell_while_the_form_was_open(cast):
    cast.start_middle()
    form = cast.gm.form("phase", Phase.CLIMAX)
    adjust(cast, "aya", destroyed=["blade", "deck"])

    shown = soup(cast.gm.press("phase", Phase.CLIMAX, **form))

    assert "Aya has no intact skill" in words(shown, "form")
    assert cast.table.phase is Phase.MIDDLE
    accepted(cast.gm.press("phase", Phase.CLIMAX, **{**form_data(shown), "restore_aya": "deck"}))


def test_a_pc_with_no_intact_skill_enters_the_climax_only_by_the_gms_word(cast):
    start_climax(cast)
    third = cast.admit("Fuyu")
    accepted(cast.gm.submit("sheet-trait", "mio", "reflex", destroyed="on"))

    tap(third, "#free-mio button")

    assert figure(cast, "mio").status is Status.OFFSTAGE
    assert (
        refusal(third.press("enter", "mio")) == third.page("table").find(id="return-mio")["title"]
    )
    assert "would enter incapacitated" in cast.gm.page("table").find(id="enter-mio")["hx-confirm"]
    tap(cast.gm, "#enter-mio")
    assert figure(cast, "mio").status is Status.INCAPACITATED


def test_a_latecomer_has_no_more_ap_than_the_count(cast):
    cast.start_middle()
    let_the_thug_act(cast)

    tap(cast.gm, "#seat-mio")

    assert all_read(cast, "#waiting") == "Count 6 Waiting for Mio to act."
    assert ap(cast, "mio") == [6]


def test_going_off_and_coming_back_gains_nothing(cast):
    cast.start_middle()
    declare(cast, "aya", "wait")
    tap_in_details(cast.gm, "aya", "[hx-post$='/leave/']")
    assert all_read(cast, ".runner > span") == "Ren Thug"

    tap(cast.owner, "#return-aya")

    assert (ap(cast, "aya"), cast.table.count) == ([9], 10)


def test_the_count_rests_while_nobody_could_be_due(cast):
    cast.start_middle()
    for who in ("aya", "ren", cast.npc("Thug")):
        accepted(cast.gm.press("leave", who))
    assert "The count rests" in all_read(cast, "#waiting")

    tap(cast.other, "#return-ren")

    assert (cast.table.turn, cast.table.count) == (2, 10)


def test_what_must_wait_for_the_end_of_a_scene_says_so_before_it_is_tapped(cast):
    cast.start_middle()
    declare(cast, "aya", "skirmish", cast.npc("Door"))
    tap(cast.gm, "#seat-mio")

    waiting = "#next-phase, #enter-mio, [hx-get$='/end/'], [hx-post$='/ren/leave/']"
    pages = cast.gm.page("table"), cast.gm.details("ren")
    reasons = [button.get("title") for page in pages for button in page.select(waiting)]

    assert reasons == [worded("between_scenes")] * 4
    assert refusal(cast.gm.submit("end")) == reasons[0]


def test_under_a_skill_limit_a_player_chooses_on_taking_a_seat(cast):
    set_house_rules(cast, skill_limit=1)
    cast.start("aya", "mio")
    assert on_stage(cast) == ["Mio"]

    form = form_data(soup(cast.owner.press("seat", "aya")))
    too_many = cast.owner.press("seat", "aya", **{**form, "brought": ["blade", "deck"]})
    assert refusal(too_many) == worded("choose_skills", most=1, who="Aya")
    accepted(cast.owner.press("seat", "aya", **{**form, "brought": "deck"}))

    assert (intact(cast, "aya"), figure(cast, "aya").stats.melee) == (["Deck"], 0)
    accepted(cast.owner.submit("trait-roll", "aya", trait="blade"))


def test_the_gm_alone_is_prompted_when_the_phase_may_be_over(cast):
    cast.start_middle()
    accepted(cast.gm.submit("scenario-edit", cast.table_row.scenario.key, turn_limit=1))
    assert reads(cast.gm, ".controls .callout") == ""

    accepted(cast.gm.press("flag-give", flag(cast, "Secret address")))
    accepted(cast.gm.submit("table-edit", turn=2))
    adjust(cast, "aya", destroyed=["blade", "deck"])
    accepted(cast.gm.press("leave", "ren"))

    assert reads(cast.gm, ".controls .callout") == (
        "The party holds every flag that this phase needs. "
        "The turn limit has passed. No PC is left standing."
    )
    assert reads(cast.owner, ".controls .callout") == ""
    assert offers(cast.gm, "#next-phase")


def test_a_name_in_the_reason_for_a_barred_button_stays_text(cast):
    cast.start_middle()
    accepted(cast.gm.submit("sheet-part", "aya", "name", name='"A" <b>'))
    declare(cast, "aya", "wait")

    reason = cast.owner.page("table").select_one("#mark-roll-aya")["title"]

    assert reason == '"A" <b> is not due yet.'
