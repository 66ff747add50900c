import pytest

from campaigns.rules.dice import scripted
from combat.table.commands import scenes
from tests.buttons import accepted, find, offers, reads, refusal, tap
from tests.combat.play import (
    LOSE,
    WIN,
    adjust,
    all_read,
    ap,
    declare,
    figure,
    let_the_thug_act,
    roll,
    set_house_rules,
)
from tests.wording import worded


@pytest.fixture
def door(cast):
    """Aya has declared a skirmish on the Door."""
    cast.start_middle()
    declare(cast, "aya", "skirmish", cast.npc("Door"))
    return cast.npc("Door")


def set_leave(cast, leave):
    accepted(cast.gm.submit("table-edit", companions=leave))


def support(cast, who, face):
    cast.gm.do(scenes.support, cast.scene, cast.table.scene.rerolls, who, dice=scripted(face))


def test_with_standing_leave_a_companion_joins_for_1_ap_before_the_roll_only(cast, door):
    tap(cast.other, "#join-ren")
    assert (ap(cast, "ren"), all_read(cast, ".companions")) == ([9], "Companions: Ren")

    accepted(cast.gm.press("seat", "mio"))
    roll(cast, *WIN)
    assert refusal(cast.gm.press("join", cast.scene, "mio")) == worded("already_rolled")


def test_a_companion_who_must_ask_pays_only_when_the_gm_allows_it(cast, door):
    set_leave(cast, "ask")

    tap(cast.other, "#join-ren")

    assert (ap(cast, "ren"), offers(cast.other, "#join-ren")) == ([10], False)
    assert "Asking to come along: Ren" in reads(cast.owner, ".controls")
    assert "Ren asks to come along." in reads(cast.gm, ".controls.mine")
    tap(cast.gm, "#join-ren")
    assert (ap(cast, "ren"), figure(cast, "ren").accompanying) == ([9], True)


def test_a_request_ends_when_it_is_declined_or_the_dice_are_rolled(cast, door):
    set_leave(cast, "ask")
    tap(cast.other, "#join-ren")
    tap(cast.gm, "#turn-away-ren")
    assert "The GM says no to Ren." in reads(cast.other, "#log")

    tap(cast.other, "#join-ren")
    roll(cast, *WIN)

    assert (ap(cast, "ren"), cast.table.figures["ren"].asks_to_accompany) == ([10], False)
    assert "rolled before Ren had leave" in reads(cast.other, ".turned-away")


def test_one_who_has_asked_may_just_join_once_leave_is_standing_again(cast, door):
    set_leave(cast, "ask")
    tap(cast.other, "#join-ren")
    set_leave(cast, "standing")

    tap(cast.other, "#join-ren")

    assert figure(cast, "ren").accompanying


def test_with_no_leave_only_the_gm_brings_a_companion(cast, door):
    stale = find(cast.other, "#join-ren")
    set_leave(cast, "none")

    assert not offers(cast.other, "#join-ren")
    assert refusal(stale.press()) in reads(cast.other, ".controls")
    tap(cast.gm, "#join-ren")


def test_the_target_has_companions_only_where_the_campaign_allows(cast, door):
    thug = cast.npc("Thug")
    assert not offers(cast.gm, f"#join-{thug}")
    set_house_rules(cast, target_companions=True)

    tap(cast.gm, f"#join-{thug}")
    roll(cast, 6, 2)
    support(cast, thug, 9)

    assert (cast.table.scene.loser, ap(cast, thug)) == ("aya", [3])


def test_support_keeps_the_higher_die_and_the_last_one_resolves_the_check(cast, door):
    adjust(cast, "ren", supports=2)
    tap(cast.other, "#join-ren")
    roll(cast, 4, 7)
    assert "Ren may support, or the result stands." in all_read(cast, "#waiting")

    support(cast, "ren", 2)
    assert (cast.table.scene.actor_die, cast.table.scene.loser) == (4, None)
    support(cast, "ren", 6)

    assert (cast.table.scene.loser, ap(cast, "ren"), figure(cast, "ren").supports) == (door, [5], 0)


def test_letting_it_stand_is_refused_if_the_die_has_just_changed(cast, door):
    adjust(cast, "ren", supports=2)
    tap(cast.other, "#join-ren")
    roll(cast, *LOSE)
    stale = find(cast.owner, "#resolve")
    tap(cast.other, "#support-ren")

    assert refusal(stale.press()) == worded("dice_changed")
    tap(cast.owner, "#resolve")


def test_a_check_resolves_itself_when_the_gm_takes_the_last_support_away(cast, door):
    tap(cast.other, "#join-ren")
    roll(cast, *WIN)

    accepted(cast.gm.submit("figure-edit", "ren", supports=0))

    assert "Aya chooses the skill that Door loses." in reads(cast.other, "#waiting")


def test_a_player_cannot_cut_short_the_help_that_an_npc_could_get(cast):
    cast.start_middle()
    thug = let_the_thug_act(cast)
    accepted(cast.gm.press("npc-copy", thug))
    mate = cast.npc("Thug 2")
    tap(cast.gm, f"#enter-{mate}")
    declare(cast, thug, "skirmish", "aya")

    assert not offers(cast.owner, "#roll")
    assert cast.owner.press("roll", cast.scene).status_code == 403
    tap(cast.gm, f"#join-{mate}")
    tap(cast.owner, "#roll")
    assert not offers(cast.owner, "#resolve")
    assert cast.owner.press("resolve", cast.scene, 0).status_code == 403
    tap(cast.gm, "#resolve")


def test_cancelling_gives_back_all_that_the_scene_took(cast, door):
    tap(cast.other, "#join-ren")
    roll(cast, 2, 1)
    support(cast, "ren", 10)

    tap(cast.gm, "#cancel")

    assert (ap(cast, "aya", "ren", door), figure(cast, "ren").supports) == ([10, 10, 10], 1)
    assert all_read(cast, "#waiting") == "Count 10 Waiting for Aya, Ren to act."
    assert offers(cast.owner, "#mark-roll-aya")
