import pytest

from campaigns.models import Entry
from campaigns.rules.dice import scripted
from combat.chat.commands import say
from combat.rules.actions import INVESTIGATE, SKIRMISH, Phase
from combat.table.commands import rolls, scenes, staging, undo
from sheets.characters import standing
from sheets.characters.commands import change_sheet
from sheets.models import Item
from sheets.rules import edits
from sheets.rules.rolls import TraitRoll
from tests.buttons import accepted
from tests.cast import problem
from tests.wording import worded


def state(cast):
    return cast.table, cast.sheet("aya"), cast.sheet("ren"), cast.table_row.recap


def undo_steps(cast, steps):
    back_to = undo.steps(cast.campaign)[steps - 1].key
    return cast.gm.submit("undo", back_to=back_to)


def steps_since(cast, entry):
    return sum(each.number > entry.number for each in undo.steps(cast.campaign))


def beat_the_thug(cast):
    cast.owner.do(scenes.declare, cast.scene, "aya", SKIRMISH, aim=cast.npc("Thug"))
    cast.owner.do(scenes.roll, cast.scene, scripted(10, 1))


def test_ap_count_skills_marks_bets_and_flags_return_together(middle):
    before, mark = state(middle), Entry.objects.last()
    beat_the_thug(middle)
    bet = TraitRoll("wit", "office", bets=3, raises=1)
    middle.owner.do(rolls.roll_trait, "aya", bet, dice=scripted(6, 6, 6))
    middle.other.do(scenes.declare, middle.scene, "ren", INVESTIGATE, aim=middle.npc("Door"))
    middle.other.do(scenes.roll, middle.scene, scripted(2, 9))
    middle.other.do(scenes.destroy, middle.scene, "deck")
    middle.gm.submit("sheet-damage", "ren", damage=5)
    middle.gm.do(staging.change_phase, Phase.CLIMAX, on=[middle.npc("Secret boss")])
    assert any(flag.held for flag in middle.table.flags.values())

    assert undo_steps(middle, steps_since(middle, mark)).status_code == 204

    assert state(middle) == before


def test_chat_and_unrelated_edits_made_since_stay(middle):
    mark = Entry.objects.last()
    beat_the_thug(middle)
    middle.other.do(say, "Nice hit")
    middle.owner.submit("sheet-part", "aya", "name", name="Ayame")
    middle.gm.submit("award-xp", characters="aya", amount=3)
    middle.gm.submit("npc-edit", middle.npc("Door"), notes="It is a mimic")

    undo_steps(middle, steps_since(middle, mark))

    page = middle.other.page("table")
    assert middle.table.figures[middle.npc("Thug")].active
    assert (middle.sheet("aya").name, middle.sheet("aya").xp) == ("Ayame", 23)
    assert middle.table_row.scenario.npcs.get(name="Door").notes == "It is a mimic"
    assert page.select_one(".line:not(.undone) .e-said").get_text() == "Nice hit"
    assert [die.get_text() for die in page.select(".line.undone .die")] == ["10", "1"]


def test_undoing_again_goes_further_back_and_stops_at_the_start(middle):
    beat_the_thug(middle)

    while undo.steps(middle.campaign):
        assert undo_steps(middle, 1).status_code == 204

    assert (middle.table.phase, middle.table.figures["aya"].active) == (Phase.OPENING, True)
    assert "Nothing has been played" in middle.gm.page("undo").get_text()


def test_no_undo_crosses_the_end_of_a_game_session(middle):
    form = middle.gm.form("undo")
    middle.end()
    assert problem(middle.gm.press("undo", **form)) == worded("no_game_session")

    middle.confirm("aya", "ren")
    middle.start()
    assert undo.steps(middle.campaign) == []


def test_an_undo_that_play_has_overtaken_does_nothing(middle):
    form = middle.gm.form("undo")
    beat_the_thug(middle)
    before = state(middle)

    assert problem(middle.gm.press("undo", **form)) == worded("played_on")
    assert state(middle) == before


def test_an_undo_names_what_has_been_removed_since(middle):
    beat_the_thug(middle)
    middle.gm.press("npc-delete", middle.npc("Thug"))
    before = state(middle)

    assert problem(undo_steps(middle, 1)) == worded("gone_since")
    assert state(middle) == before


def test_a_check_reopens_with_its_dice_for_a_late_support(middle):
    middle.owner.do(scenes.declare, middle.scene, "aya", SKIRMISH, aim=middle.npc("Door"))
    middle.other.do(scenes.join, middle.scene, "ren")
    middle.owner.do(scenes.roll, middle.scene, scripted(2, 7))
    middle.owner.do(scenes.resolve, middle.scene, 0)
    middle.owner.do(scenes.destroy, middle.scene, "blade")
    assert middle.gm.page("table").select("#reopen-check")

    assert middle.gm.press("reopen-check", middle.scene).status_code == 204

    scene = middle.table.scene
    assert (scene.actor_die, scene.target_die, scene.loser) == (2, 7, None)
    assert not middle.sheet("aya").traits["blade"].destroyed
    middle.other.do(scenes.support, middle.scene, 0, "ren", scripted(9))
    assert middle.table.scene.loser == middle.npc("Door")


def test_a_check_that_resolved_itself_reopens_too_and_stays_open(middle):
    beat_the_thug(middle)

    middle.gm.press("reopen-check", middle.scene)

    assert (middle.table.scene.actor_die, middle.table.figures[middle.npc("Thug")].active) == (
        10,
        True,
    )
    assert problem(middle.gm.press("reopen-check", middle.scene)) == worded(
        "nothing_to_reopen_here"
    )


@pytest.mark.parametrize(
    "meanwhile",
    [
        lambda cast: cast.owner.submit("sheet-part", "aya", "profile", profile="Night owl"),
        lambda cast: cast.gm.submit("sheet-damage", "ren", damage=3),
        lambda cast: cast.other.submit("trait-roll", "ren", ability="wit", trait="cat", bets=1),
        lambda cast: cast.gm.submit("npc-add", cast.table_row.scenario.key, name="Cat"),
        lambda cast: cast.gm.submit("figure-edit", "ren", ap=4),
    ],
)
def test_a_reopened_check_waits_for_a_tap_whatever_else_is_saved(middle, meanwhile):
    beat_the_thug(middle)
    accepted(middle.gm.press("reopen-check", middle.scene))

    accepted(meanwhile(middle))

    assert middle.table.scene.loser is None
    saved = middle.sheet("ren"), middle.character("aya").profile, list(middle.table.figures)
    accepted(middle.owner.press("resolve", middle.scene, 0))
    accepted(middle.gm.press("reopen-check", middle.scene))
    assert (
        middle.sheet("ren"),
        middle.character("aya").profile,
        list(middle.table.figures),
    ) == saved


def test_reopening_keeps_the_edit_that_let_a_check_resolve_itself(middle):
    middle.owner.do(scenes.declare, middle.scene, "aya", SKIRMISH, aim=middle.npc("Thug"))
    middle.other.do(scenes.join, middle.scene, "ren")
    middle.owner.do(scenes.roll, middle.scene, scripted(9, 2))
    accepted(middle.gm.submit("figure-edit", "ren", supports=0))
    assert middle.table.scene is None

    accepted(middle.gm.press("reopen-check", middle.scene))

    assert (middle.table.scene.actor_die, middle.table.figures["ren"].supports) == (9, 0)


@pytest.mark.parametrize("taken", [True, False])
def test_undoing_a_gift_leaves_a_new_entry_that_someone_else_has_taken(middle, taken):
    accepted(middle.gm.submit("sheet-give", "aya", "connection", item_new="Barista"))
    barista = Item.objects.get(name="Barista").rule
    draft = middle.other.do(standing.draft, "Sora", "#112233")
    if taken:
        middle.other.do(change_sheet, draft, lambda sheet: edits.give(sheet, barista))

    accepted(undo_steps(middle, 1))

    assert barista.key not in middle.sheet("aya").traits
    assert Item.objects.filter(name="Barista").exists() == taken
    assert (barista.key in middle.sheet(draft.key).traits) == taken
