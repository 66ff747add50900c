"""A take-back's button shows exactly when it would work, and a refusal names the true cause."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from combat.chat.commands import say
from combat.models import Handout, Npc
from combat.scenarios import commands as scenarios
from combat.stage.handouts import commands as handouts
from combat.table.commands import staging, undo
from sheets.characters import standing
from sheets.xp.ledger import award_xp
from tests.buttons import accepted, offers, reads, refusal, words
from tests.combat.play import LOSE, WIN, adjust, check, npc_skill, tonight
from tests.random_play.take_backs import check_offers, rows_of, undoable
from tests.wording import worded


def undo_back_to(cast, entry):
    return cast.gm.submit("undo", back_to=entry.key)


def test_undo_is_offered_only_while_there_is_something_that_it_can_undo(cast):
    cast.start()
    assert not offers(cast.gm, "#undo")
    accepted(cast.gm.press("next-slot", 0))
    assert offers(cast.gm, "#undo")
    assert "since this game session began" in reads(cast.gm, "#undo-stops", ["undo"])

    accepted(cast.gm.submit("undo"))

    assert not offers(cast.gm, "#undo")
    assert not cast.gm.page("undo").select("button.primary")


def test_the_dialog_stops_at_an_npc_that_has_been_deleted_and_names_it(middle):
    boss = middle.npc("Secret boss")
    middle.gm.do(staging.enter, boss)
    middle.gm.do(staging.leave, boss)
    left, entered, _phase = undo.steps(middle.campaign)
    accepted(middle.gm.press("npc-delete", boss))
    assert not offers(middle.gm, "#undo")
    accepted(middle.gm.press("next-slot", 0))

    dialog = middle.gm.page("undo")

    assert len(dialog.select("[name=back_to]")) == 1
    gone = worded("gone_since", what="Secret boss")
    stop, why = words(dialog, "#undo-stops").split(". ", 1)
    assert (stop, why) == ("Undo stops at this action: Secret boss goes off", gone)
    assert [refusal(undo_back_to(middle, each)) for each in (left, entered)] == [gone, gone]
    check_offers(middle.campaign)


def test_the_dialog_says_when_there_is_more_than_it_lists(middle, monkeypatch):
    monkeypatch.setattr(undo, "MOST_STEPS", 1)
    accepted(middle.gm.press("next-slot", 0))

    assert "To go further back" in reads(middle.gm, "#undo-stops", ["undo"])


def test_a_secret_edit_in_the_way_is_named_and_can_be_put_back(middle):
    thug = middle.npc("Thug")
    adjust(middle, thug, ap=4)
    middle.gm.do(staging.leave, thug)
    adjust(middle, thug, ap=1)
    _left, adjusted, *_ = undo.steps(middle.campaign)

    response = undo_back_to(middle, adjusted)
    assert refusal(response) == worded("changed_since", what="Thug", column="AP")

    adjust(middle, thug, ap=4)
    accepted(undo_back_to(middle, adjusted))
    assert middle.table.figures[thug].ap == 6


def test_an_undo_does_not_bring_on_a_pc_that_has_been_retired(middle):
    middle.gm.do(staging.leave, "ren")
    middle.gm.do(standing.retire, middle.character("ren"))

    assert not offers(middle.gm, "#undo")
    response = undo_back_to(middle, undo.steps(middle.campaign)[0])
    assert refusal(response) == worded("retired_since", who="Ren")

    middle.gm.do(standing.bring_back, middle.character("ren"))
    accepted(middle.gm.submit("undo"))
    assert middle.table.figures["ren"].active


def test_a_retired_pc_cannot_be_brought_on_where_it_would_bar_every_undo(middle):
    middle.gm.do(standing.retire, middle.character("ren"))

    assert refusal(middle.gm.press("enter", "ren")) == worded("not_in_play", who="Ren")


def test_life_does_not_return_above_a_maximum_that_has_fallen(middle):
    accepted(middle.gm.submit("sheet-damage", "aya", damage=5))
    middle.end()
    accepted(middle.gm.submit("sheet-life", "aya", life_max=18))
    accepted(middle.gm.submit("end-take-back"))

    assert not offers(middle.gm, "#undo")
    response = undo_back_to(middle, undo.steps(middle.campaign)[0])
    assert refusal(response) == worded("clashes_since", what="Aya")


@pytest.mark.parametrize(
    "meanwhile",
    [
        lambda cast: cast.other.submit("trait-roll", "ren", ability="wit", trait="cat"),
        lambda cast: cast.gm.press("cancel", cast.scene),
        lambda cast: cast.gm.submit("sheet-damage", "ren", damage=3),
    ],
)
def test_a_check_is_not_reopened_across_other_play_until_that_is_undone(middle, meanwhile):
    check(middle, "aya", "skirmish", middle.npc("Thug"), LOSE)
    assert offers(middle.gm, "#reopen-check")
    accepted(meanwhile(middle))

    assert not offers(middle.gm, "#reopen-check")
    assert refusal(middle.gm.press("reopen-check", middle.scene)) == worded(
        "nothing_to_reopen_here"
    )

    accepted(middle.gm.submit("undo"))
    assert offers(middle.gm, "#reopen-check")
    accepted(middle.gm.press("reopen-check", middle.scene))


def test_a_check_is_not_reopened_once_the_skill_that_it_cost_has_been_deleted(middle):
    check(middle, "aya", "investigate", middle.npc("Door"), WIN)
    lock = npc_skill(middle, "Door", "Lock")
    accepted(middle.owner.press("destroy", middle.scene, lock))
    accepted(middle.gm.submit("npc-skill-edit", npc_skill(middle, "Door", "Alarm"), name="Siren"))
    assert offers(middle.gm, "#reopen-check")

    accepted(middle.gm.press("npc-skill-delete", lock))

    assert not offers(middle.gm, "#reopen-check")
    assert refusal(middle.gm.press("reopen-check", middle.scene)) == worded(
        "gone_since", what="Lock"
    )


@pytest.mark.parametrize(
    "action",
    [
        lambda cast: cast.gm.press("npc-delete", cast.npc("Door")),
        lambda cast: cast.gm.press("npc-skill-delete", npc_skill(cast, "Thug", "Fist")),
        lambda cast: cast.gm.submit("sheet-retire", "ren"),
        lambda cast: cast.gm.submit("sheet-part", "ren", "bases", max_ap=12),
        lambda cast: cast.gm.submit("sheet-outline", "ren", "job", outline="manager"),
        lambda cast: cast.gm.press("sheet-take", "aya", "blade"),
        lambda cast: cast.owner.press("say", text=":life-3", tab="main", speaker="aya"),
        lambda cast: cast.admit("Fuyu").press("take-character", "mio"),
    ],
)
def test_edits_that_the_table_sees_are_undone_whole(middle, action):
    def order():
        return {key: [s.name for s in f.skills] for key, f in middle.table.figures.items()}

    before, count = order(), len(undo.steps(middle.campaign))
    accepted(action(middle))
    assert len(undo.steps(middle.campaign)) == count + 1

    accepted(middle.gm.submit("undo"))

    assert order() == before
    assert middle.sheet("aya").life == 20
    assert middle.character("ren").in_play
    assert (middle.character("ren").max_ap, middle.character("ren").job.key) == (None, "clerk")


def test_xp_names_and_notes_are_no_play(middle):
    before = undo.steps(middle.campaign)

    middle.gm.do(say, ":life-3 :XP+2", speaker="aya")
    accepted(middle.owner.submit("sheet-part", "aya", "name", name="Ayame"))
    accepted(middle.gm.submit("npc-edit", middle.npc("Door"), notes="It is a mimic"))
    middle.gm.do(standing.retire, middle.character("mio"))

    assert undo.steps(middle.campaign) == before


def test_an_undo_drops_a_link_to_an_original_that_has_been_deleted(middle):
    original = tonight(middle, Npc, "Thug").original
    with undoable(middle.campaign):
        accepted(middle.gm.press("npc-delete", middle.npc("Thug")))
    middle.gm.do(scenarios.remove, original)

    accepted(middle.gm.submit("undo"))

    assert tonight(middle, Npc, "Thug").original is None


def test_asking_only_reads_and_is_one_query_while_nothing_can_be_in_the_way(middle):
    check(middle, "aya", "skirmish", middle.npc("Thug"), WIN)
    middle.other.do(say, "Nice hit")
    middle.gm.do(handouts.show, tonight(middle, Handout, "Secret letter"))

    def statements(question):
        with CaptureQueriesContext(connection) as queries:
            assert question(middle.campaign)
        return [each["sql"] for each in queries if "SAVEPOINT" not in each["sql"]]

    for question in (undo.can_undo, undo.can_reopen_check):
        assert len([sql for sql in statements(question) if "campaigns_entry" in sql]) == 1
    adjust(middle, middle.npc("Secret boss"), ap=3)
    before = rows_of(middle.campaign)
    for question in (undo.can_undo, undo.can_reopen_check, undo.reach):
        assert all(sql.startswith("SELECT") for sql in statements(question))
    assert rows_of(middle.campaign) == before


def test_an_undo_that_another_tab_has_done_says_so(middle):
    adjust(middle, "aya", ap=3)
    stale = middle.gm.form("undo")
    accepted(middle.gm.submit("undo"))

    assert refusal(middle.gm.press("undo", **stale)) == worded("undone_already")


def test_a_take_back_that_is_out_of_reach_leaves_its_reason(middle):
    assert not offers(middle.gm, "#why-no-undo")
    door = tonight(middle, Npc, "Door")
    middle.gm.do(staging.leave, door.key)
    middle.gm.do(scenarios.remove, door)
    assert (offers(middle.gm, "#undo"), offers(middle.gm, "#why-no-undo")) == (False, True)
    assert worded("gone_since", what="Door").is_in(reads(middle.gm, "#undo-stops", ("undo",)))

    middle.end(xp=10)
    assert not reads(middle.gm, "#cannot-take-back-end")
    middle.gm.do(award_xp, [middle.character("aya")], 5 - middle.sheet("aya").xp, "")
    assert not offers(middle.gm, "#take-back-end")
    assert worded("xp_below_zero", who="Aya").is_in(reads(middle.gm, "#cannot-take-back-end"))


def test_a_player_in_the_intersession_is_told_that_play_has_resumed(middle):
    middle.end(xp=10)
    accepted(middle.gm.submit("end-take-back"))

    assert "took back the end" in reads(middle.owner, "#playing", ("intersession", "aya"))
