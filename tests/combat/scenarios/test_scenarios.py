"""Preparing a scenario, and editing the copy that is being played."""

from django.db import connection
from django.test.utils import CaptureQueriesContext

from combat.models import Flag, Handout, Npc, NpcSkill, Scenario
from combat.scenarios import commands as scenarios
from tests.buttons import accepted, offers, reads, refusal, tap, tap_in_details
from tests.cast import form_data, soup
from tests.combat.play import (
    WIN,
    all_read,
    ap,
    check,
    declare,
    figure,
    flag,
    intact,
    start_climax,
    tonight,
)
from tests.wording import worded

HEIST = ("scenario", "heist")


def prepared(name):
    return Npc.objects.get(scenario__prepared=True, name=name)


def test_a_scenario_is_built_from_nothing_and_played(cast):
    created = cast.gm.submit("scenario-new", name="Fog")
    fog = Scenario.objects.get(name="Fog")
    assert created["HX-Redirect"] == fog.get_absolute_url()
    assert "Add the leads" in reads(cast.gm, "main", ("scenario", fog.key))

    accepted(cast.gm.submit("flag-add", fog.key, name="Key", needed_in="middle"))
    accepted(cast.gm.submit("npc-add", fog.key, name="Gate", yields=fog.flags.get().key))
    accepted(cast.gm.submit("npc-skill-add", prepared("Gate").key, name="Rust", melee="１"))
    accepted(cast.gm.submit("handout-add", fog.key, name="Map"))
    accepted(cast.gm.submit("start", scenario=fog.key))
    accepted(cast.gm.submit("phase", "middle"))

    gate = figure(cast, cast.npc("Gate"))
    assert (gate.passive, gate.stats.melee) == (True, 1)
    check(cast, "aya", "skirmish", gate.key, WIN)
    assert "holds every flag" in reads(cast.gm, ".controls")


def test_a_copy_of_an_npc_has_its_skills_and_flags_and_a_name_of_its_own(cast):
    for _ in range(2):
        tap(cast.gm, f"#copy-{prepared('Door').key}", HEIST)

    copy = prepared("Door 3")
    assert [skill.name for skill in copy.skills.all()] == ["Lock", "Alarm"]
    assert [row.flag.name for row in copy.yields.all()] == ["Secret address"]


def test_a_copy_made_during_play_waits_offstage_with_whole_skills(cast):
    cast.start_middle()
    thug = cast.npc("Thug")
    check(cast, "aya", "skirmish", thug, WIN)

    tap_in_details(cast.gm, thug, "[hx-post$='/copy/']")

    assert intact(cast, cast.npc("Thug 2")) == ["Fist"]
    assert "Thug 2" not in str(cast.owner.page("table")) + str(cast.owner.page("journal"))


def test_an_npc_made_up_in_the_climax_takes_turns_once_it_has_a_skill(cast):
    start_climax(cast)
    url = cast.gm.page("table").find(id="add-npc")["hx-get"]
    accepted(cast.gm.post(url, {**form_data(soup(cast.gm.get(url))), "name": "Dog"}))
    dog = cast.npc("Dog")
    assert (offers(cast.gm, f"#enter-{dog}"), offers(cast.gm, f"#skill-{dog}")) == (False, True)

    accepted(cast.gm.submit("npc-skill-add", dog, name="Teeth"))
    tap(cast.gm, f"#enter-{dog}")

    assert "Dog" in all_read(cast, ".runner > span")


def test_a_prepared_scenario_is_fresh_after_play(cast):
    contents = "h1, #notes, .columns"
    before = reads(cast.gm, contents, HEIST)
    cast.start_middle()
    check(cast, "aya", "skirmish", cast.npc("Thug"), WIN)
    tap(cast.gm, f"#toggle-{tonight(cast, Handout, 'Secret letter').key}")
    accepted(cast.gm.submit("npc-edit", cast.npc("Door"), name="Gate"))
    accepted(cast.gm.submit("end", xp=0))
    for key in ("aya", "ren"):
        accepted(cast.gm.submit("intersession-confirm", key))

    cast.start_middle()

    assert reads(cast.gm, contents, HEIST) == before
    assert intact(cast, cast.npc("Thug")) == ["Fist"]
    assert "secret" not in reads(cast.owner, ".story").lower()
    assert "Played ×2" in reads(cast.gm, "main", ("scenarios",))


def test_a_handout_is_shown_and_taken_back(cast):
    cast.start()
    button = f"#toggle-{tonight(cast, Handout, 'Secret letter').key}"

    tap(cast.gm, button)
    assert "secret handout text" in reads(cast.spectator, "#region-handouts")
    tap(cast.gm, button)

    assert "secret handout text" not in str(cast.spectator.page("table"))


def test_deleting_an_npc_leaves_the_others_order_alone_and_waits_for_the_scene(cast):
    cast.start_middle()
    declare(cast, "aya", "skirmish", cast.npc("Door"))
    assert refusal(cast.gm.press("npc-delete", cast.npc("Door"))) == worded("between_scenes")
    accepted(cast.gm.press("npc-delete", cast.npc("Secret boss")))
    tap(cast.gm, "#cancel")
    declare(cast, "aya", "wait")

    accepted(cast.gm.press("npc-delete", cast.npc("Thug")))

    assert all_read(cast, "#waiting") == "Count 10 Waiting for Ren to act."
    assert ap(cast, "aya", "ren") == [9, 10]
    assert "Secret boss" not in str(cast.owner.page("journal"))


def test_deleting_a_prepared_npc_does_not_touch_a_pc_that_shares_its_key(cast):
    cast.start_middle()
    cast.gm.do(scenarios.add, Npc, key="aya", scenario=prepared("Door").scenario, name="Double")

    accepted(cast.gm.press("npc-delete", "aya"))

    assert figure(cast, "aya").active


def test_a_flag_can_be_deleted_in_the_middle_of_the_persuasion_that_needed_it(cast):
    boss, diary = start_climax(cast), flag(cast, "Secret diary")
    accepted(cast.gm.press("flag-give", diary))
    declare(cast, "ren", "persuade", boss)

    accepted(cast.gm.press("flag-delete", diary))

    tap(cast.other, "#roll")
    assert (figure(cast, boss).persuaded_by, figure(cast, cast.npc("Thug")).yields) == (None, ())
    assert not offers(cast.owner, "[id^=do-aya-persuade]")


def test_deleting_a_prepared_scenario_spares_the_game_session_that_plays_it(cast):
    cast.start_middle()
    played = cast.table_row.scenario

    assert "HX-Redirect" in cast.gm.submit("scenario-delete", "heist")

    assert refusal(cast.gm.submit("scenario-delete", played.key)) == worded("scenario_played")
    assert (Flag.objects.count(), NpcSkill.objects.count()) == (2, 5)
    assert all_read(cast, ".runner > span") == "Aya Ren Thug"


def test_more_npcs_cost_the_table_no_more_queries(cast):
    def queries():
        with CaptureQueriesContext(connection) as captured:
            cast.gm.page("table")
        return len(captured)

    cast.start_middle()
    queries()  # The day's first request renews the sign-in.
    before = queries()
    for number in (2, 3, 4):
        accepted(cast.gm.press("npc-copy", cast.npc("Door")))
        accepted(cast.gm.press("enter", cast.npc(f"Door {number}")))

    assert queries() == before
