"""What the GM changes by hand, at the table or under it."""

from campaigns.journal.acts import Act
from combat.rules.table import Status
from sheets.models import Item
from tests.buttons import accepted, reads, refusal, tap, words
from tests.cast import soup
from tests.combat.play import (
    WIN,
    adjust,
    all_read,
    ap,
    check,
    declare,
    figure,
    flag,
    intact,
    let_the_thug_act,
    npc_skill,
    roll,
)
from tests.wording import worded


def test_the_gm_changes_any_number_in_view_of_the_table(cast):
    cast.start_middle()

    accepted(cast.gm.submit("figure-edit", "aya", ap="ー２", supports=3, destroyed="deck"))
    accepted(cast.gm.submit("table-edit", turn=4, count=7))
    accepted(cast.gm.submit("figure-edit", "aya", destroyed=False))

    assert (ap(cast, "aya"), figure(cast, "aya").supports) == ([-2], 3)
    assert (cast.table.turn, cast.table.count, intact(cast, "aya")) == (4, 7, ["Blade", "Deck"])
    told = all_read(cast, "#log :is(.e-figure_changed, .e-table_changed, .e-state_changed)")
    assert all(part in told for part in ("AP 10 → -2", "Count 10 → 7", "Deck is now destroyed"))


def test_a_count_that_nobody_has_reached_is_refused_and_not_logged(cast):
    cast.start_middle()
    let_the_thug_act(cast)

    response = cast.gm.submit("table-edit", count=11)
    assert refusal(response) == worded("count_out_of_reach", count=11, most=6)

    assert cast.table.count == 6
    assert all_read(cast, "#log .e-table_changed") == ""


def test_a_number_that_play_has_changed_meanwhile_is_not_overwritten_unseen(cast):
    cast.start_middle()
    form = cast.gm.form("figure-edit", "aya")
    declare(cast, "aya", "wait")

    shown = soup(cast.gm.press("figure-edit", "aya", **{**form, "ap": 5}))
    accepted(cast.gm.press("figure-edit", "aya", **{**form, "supports": 4}))

    assert "changed this to “9”" in words(shown, ".error")
    assert (ap(cast, "aya"), figure(cast, "aya").supports) == ([9], 4)


def test_what_the_gm_does_to_an_npc_offstage_stays_secret(cast):
    cast.start()

    accepted(
        cast.gm.submit("figure-edit", cast.npc("Door"), destroyed=npc_skill(cast, "Door", "Lock"))
    )

    seen = str(cast.owner.page("table")) + str(cast.owner.page("journal"))
    assert ("Door" in seen, "secret lock clue" in seen) == (False, False)


def test_the_gm_moves_the_calendar(cast):
    cast.start()
    accepted(cast.gm.submit("calendar", week=2, day=6, slot=2))

    tap(cast.gm, "#next-slot")

    assert all_read(cast, "#party-week > span:first-child").startswith("Week 3 · Monday")
    assert "It is now Sunday" in reads(cast.owner, "#log")


def test_the_gm_gives_and_takes_a_flag(cast):
    cast.start()
    button = f"#toggle-{flag(cast, 'Secret address')}"

    tap(cast.gm, button)
    assert "secret address clue" in reads(cast.owner, ".story")
    tap(cast.gm, button)

    assert "secret" not in reads(cast.owner, ".story")


def test_a_skill_edited_in_the_catalogue_counts_in_the_scene_under_way(cast):
    cast.start_middle()
    declare(cast, "aya", "skirmish", cast.npc("Door"))

    cast.gm.do(Act.update, Item.objects.get(key="blade"), melee=5)
    roll(cast, 2, 6)

    assert cast.table.scene.loser == cast.npc("Door")


def test_a_scene_is_called_off_when_a_sheet_edit_leaves_its_player_no_skill(cast):
    cast.start_middle()
    declare(cast, "aya", "skirmish", cast.npc("Door"))
    tap(cast.other, "#join-ren")

    accepted(cast.gm.submit("sheet-trait", "aya", "blade", destroyed="on"))
    assert cast.table.scene
    accepted(cast.gm.press("sheet-take", "aya", "deck"))

    assert (cast.table.scene, ap(cast, "aya", "ren")) == (None, [10, 10])
    assert "The scene is called off" in all_read(cast, "#log .e-scene_cancelled")


def test_a_choice_ends_when_an_edit_leaves_no_skill_to_choose(cast):
    cast.start_middle()
    door = cast.npc("Door")
    check(cast, "aya", "skirmish", door, WIN)

    accepted(cast.gm.press("npc-skill-delete", npc_skill(cast, "Door", "Alarm")))
    adjust(cast, door, destroyed=[npc_skill(cast, "Door", "Lock")])

    assert (cast.table.scene, figure(cast, door).status) == (None, Status.GONE)
    assert cast.table.holds(flag(cast, "Secret address"))


def test_an_npc_made_passive_is_no_longer_waited_for(cast):
    cast.start_middle()

    accepted(cast.gm.submit("npc-edit", let_the_thug_act(cast), passive="on"))

    assert all_read(cast, "#waiting") == "Count 10 Waiting for Aya, Ren to act."
