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


@pytest.fixture
def table(cast):
    cast.start_middle()
    return cast


def state(cast):
    return cast.table, cast.sheet("aya"), cast.sheet("ren"), cast.table_row.recap


def step_back(cast, steps):
    back_to = undo.steps(cast.campaign)[steps - 1].key
    return cast.gm.submit("undo", back_to=back_to)


def steps_since(cast, entry):
    return sum(each.number > entry.number for each in undo.steps(cast.campaign))


def beat_the_thug(cast):
    cast.owner.do(scenes.declare, cast.scene, "aya", SKIRMISH, aim=cast.npc("Thug"))
    cast.owner.do(scenes.roll, cast.scene, scripted(10, 1))


def test_ap_count_skills_marks_bets_and_flags_return_together(table):
    before, mark = state(table), Entry.objects.last()
    beat_the_thug(table)
    bet = TraitRoll("wit", "office", bets=3, raises=1)
    table.owner.do(rolls.roll_trait, "aya", bet, dice=scripted(6, 6, 6))
    table.other.do(scenes.declare, table.scene, "ren", INVESTIGATE, aim=table.npc("Door"))
    table.other.do(scenes.roll, table.scene, scripted(2, 9))
    table.other.do(scenes.destroy, table.scene, "deck")
    table.gm.submit("sheet-damage", "ren", damage=5)
    table.gm.do(staging.change_phase, Phase.CLIMAX, on=[table.npc("Secret boss")])
    assert any(flag.held for flag in table.table.flags.values())

    assert step_back(table, steps_since(table, mark)).status_code == 204

    assert state(table) == before


def test_chat_and_unrelated_edits_made_since_stay(table):
    mark = Entry.objects.last()
    beat_the_thug(table)
    table.other.do(say, "Nice hit")
    table.owner.submit("sheet-part", "aya", "name", name="Ayame")
    table.gm.submit("award-xp", characters="aya", amount=3)
    table.gm.submit("npc-edit", table.npc("Door"), notes="It is a mimic")

    step_back(table, steps_since(table, mark))

    page = table.other.page("table")
    assert table.table.figures[table.npc("Thug")].active
    assert (table.sheet("aya").name, table.sheet("aya").xp) == ("Ayame", 23)
    assert table.table_row.scenario.npcs.get(name="Door").notes == "It is a mimic"
    assert page.select_one(".line:not(.undone) .e-said").get_text() == "Nice hit"
    assert [die.get_text() for die in page.select(".line.undone .die")] == ["10", "1"]


def test_undoing_again_goes_further_back_and_stops_at_the_start(table):
    beat_the_thug(table)

    while undo.steps(table.campaign):
        assert step_back(table, 1).status_code == 204

    assert (table.table.phase, table.table.figures["aya"].active) == (Phase.OPENING, True)
    assert "Nothing has been played" in table.gm.page("undo").get_text()


def test_no_undo_crosses_the_end_of_a_game_session(table):
    form = table.gm.form("undo")
    table.end()
    assert problem(table.gm.press("undo", **form)) == worded("no_game_session")

    table.confirm("aya", "ren")
    table.start()
    assert undo.steps(table.campaign) == []


def test_an_undo_that_play_has_overtaken_does_nothing(table):
    form = table.gm.form("undo")
    beat_the_thug(table)
    before = state(table)

    assert problem(table.gm.press("undo", **form)) == worded("played_on")
    assert state(table) == before


def test_an_undo_names_what_has_been_removed_since(table):
    beat_the_thug(table)
    table.gm.press("npc-delete", table.npc("Thug"))
    before = state(table)

    assert problem(step_back(table, 1)) == worded("gone_since")
    assert state(table) == before


def test_a_check_reopens_with_its_dice_for_a_late_support(table):
    table.owner.do(scenes.declare, table.scene, "aya", SKIRMISH, aim=table.npc("Door"))
    table.other.do(scenes.join, table.scene, "ren")
    table.owner.do(scenes.roll, table.scene, scripted(2, 7))
    table.owner.do(scenes.resolve, table.scene, 0)
    table.owner.do(scenes.destroy, table.scene, "blade")
    assert table.gm.page("table").select("#reopen-check")

    assert table.gm.press("reopen-check", table.scene).status_code == 204

    scene = table.table.scene
    assert (scene.actor_die, scene.target_die, scene.loser) == (2, 7, None)
    assert not table.sheet("aya").traits["blade"].destroyed
    table.other.do(scenes.support, table.scene, 0, "ren", scripted(9))
    assert table.table.scene.loser == table.npc("Door")


def test_a_check_that_resolved_itself_reopens_too_and_stays_open(table):
    beat_the_thug(table)

    table.gm.press("reopen-check", table.scene)

    assert (table.table.scene.actor_die, table.table.figures[table.npc("Thug")].active) == (
        10,
        True,
    )
    assert problem(table.gm.press("reopen-check", table.scene)) == worded("nothing_to_reopen_here")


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
def test_a_reopened_check_waits_for_a_tap_whatever_else_is_saved(table, meanwhile):
    beat_the_thug(table)
    accepted(table.gm.press("reopen-check", table.scene))

    accepted(meanwhile(table))

    assert table.table.scene.loser is None
    saved = table.sheet("ren"), table.character("aya").profile, list(table.table.figures)
    accepted(table.owner.press("resolve", table.scene, 0))
    accepted(table.gm.press("reopen-check", table.scene))
    assert (table.sheet("ren"), table.character("aya").profile, list(table.table.figures)) == saved


def test_reopening_keeps_the_edit_that_let_a_check_resolve_itself(table):
    table.owner.do(scenes.declare, table.scene, "aya", SKIRMISH, aim=table.npc("Thug"))
    table.other.do(scenes.join, table.scene, "ren")
    table.owner.do(scenes.roll, table.scene, scripted(9, 2))
    accepted(table.gm.submit("figure-edit", "ren", supports=0))
    assert table.table.scene is None

    accepted(table.gm.press("reopen-check", table.scene))

    assert (table.table.scene.actor_die, table.table.figures["ren"].supports) == (9, 0)


@pytest.mark.parametrize("taken", [True, False])
def test_undoing_a_gift_leaves_a_new_entry_that_someone_else_has_taken(table, taken):
    accepted(table.gm.submit("sheet-give", "aya", "connection", item_new="Barista"))
    barista = Item.objects.get(name="Barista").rule
    draft = table.other.do(standing.draft, "Sora", "#112233")
    if taken:
        table.other.do(change_sheet, draft, lambda sheet: edits.give(sheet, barista))

    accepted(step_back(table, 1))

    assert barista.key not in table.sheet("aya").traits
    assert Item.objects.filter(name="Barista").exists() == taken
    assert (barista.key in table.sheet(draft.key).traits) == taken
