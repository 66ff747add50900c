"""Requests that arrive together, on real threads: one result, and a clear message for the other."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from django.db import connection

from campaigns.journal.log import last_number
from combat.models import Handout
from sheets.models import Intersession
from tests.buttons import Button, accepted, find, find_in_details, refusal, tap
from tests.cast import Browser, problem
from tests.combat.play import WIN, adjust, ap, declare, flag, roll, tonight
from tests.wording import worded

pytestmark = pytest.mark.django_db(transaction=True)


def together(*buttons):
    """Press them all at once. The answers come back with the accepted ones first."""
    barrier = Barrier(len(buttons))

    def press(button):
        barrier.wait(timeout=30)
        try:
            return button.press()
        finally:
            connection.close()

    apart = [Button(Browser(each.browser.member), each.url, each.values) for each in buttons]
    with ThreadPoolExecutor(len(buttons)) as pool:
        return sorted(pool.map(press, apart), key=lambda response: response.status_code)


def one_wins(*buttons):
    """The message that the loser reads."""
    winner, loser = together(*buttons)
    accepted(winner)
    return refusal(loser)


def twice(button):
    before = last_number(button.browser.member.campaign)
    message = one_wins(button, button)
    assert last_number(button.browser.member.campaign) <= before + 1
    return message


def filled(browser, name, /, *args, **typed):
    return Button(browser, browser.url(name, *args), {**browser.form(name, *args), **typed})


def test_two_players_who_declare_at_once_get_one_scene(cast):
    cast.start_middle()

    message = one_wins(*(find(each, "[id*=-skirmish-]") for each in (cast.owner, cast.other)))

    actor = cast.table.figures[cast.table.scene.actor]
    assert message == worded("scene_running", who=actor.name)
    assert (actor.ap, sum(ap(cast, "aya", "ren"))) == (8, 18)


def test_two_who_pick_different_skills_destroy_one(cast):
    cast.start_middle()
    declare(cast, "aya", "skirmish", cast.npc("Door"))
    roll(cast, *WIN)

    message = one_wins(find(cast.owner, ".pick:first-child"), find(cast.gm, ".pick + .pick"))

    assert message == worded("no_scene")
    assert len(cast.table.figures[cast.npc("Door")].intact) == 1


def test_two_newcomers_cannot_take_the_same_pc(cast):
    buttons = [find(cast.admit(name), "#free-mio button") for name in ("Fuyu", "Yuki")]

    assert one_wins(*buttons) == worded("character_taken", who="Mio")


def test_a_double_tap_on_any_button_of_a_scene_counts_once(cast):
    cast.start_middle()
    gm, aya, ren = cast.gm, cast.owner, cast.other
    adjust(cast, "ren", supports=2)
    accepted(gm.submit("table-edit", companions="ask"))

    assert twice(find(aya, "[id*=-skirmish-]")) == worded("scene_running")
    assert twice(find(ren, "#join-ren")) == worded("already_asked")
    assert twice(find(gm, "#turn-away-ren")) == worded("table_moved_on")
    assert twice(find(gm, "#join-ren")) == worded("already_in_scene")
    assert twice(find(aya, "#roll")) == worded("already_rolled")
    assert twice(find(ren, "#support-ren")) == worded("dice_changed")
    assert twice(find(aya, "#resolve")) == worded("already_resolved")
    assert twice(find(gm, "#cancel")) == worded("no_scene")
    assert twice(find(aya, "#do-aya-wait")) == worded("table_moved_on")
    assert twice(find(ren, "#do-ren-pass")) == worded("table_moved_on")
    assert ap(cast, "aya", "ren") == [9, 0]


def test_a_double_tap_on_any_of_the_gms_buttons_counts_once(cast):
    cast.start()
    gm, thug = cast.gm, cast.npc("Thug")
    accepted(cast.owner.submit("mark-roll", "aya", aim="ren:cat:minus"))
    handout = tonight(cast, Handout, "Secret letter").key

    assert twice(find(gm, "[id^=allow]")) == worded("already_ruled")
    assert twice(find(gm, "#seat-mio")) == worded("already_seated")
    assert twice(find(gm, "#next-slot")) == worded("calendar_moved_on")
    assert twice(find(gm, f"#enter-{thug}")) == worded("already_on_stage")
    assert twice(find_in_details(gm, thug, "[hx-post$='/leave/']")) == worded("not_on_stage")
    assert twice(find_in_details(gm, thug, "[hx-post$='/copy/']")) == worded("npc_just_added")
    assert twice(find(gm, f"#toggle-{flag(cast, 'Secret diary')}")) == worded("already_done")
    assert twice(find(gm, f"#toggle-{handout}")) == worded("already_done")
    deletion = Button(gm, gm.url("npc-delete", thug), {})
    assert "just have been removed" in problem(together(deletion, deletion)[1])


def test_a_form_that_is_sent_twice_counts_once(cast):
    def sent_twice(browser, name, /, *args, **typed):
        assert twice(filled(browser, name, *args, **typed)) == worded("already_done")

    sent_twice(cast.gm, "start")
    sent_twice(cast.owner, "mark-roll", "aya")
    sent_twice(cast.owner, "trait-roll", "aya", trait="office", bets=1)
    sent_twice(cast.gm, "phase", "middle")
    sent_twice(cast.gm, "npc-roll", cast.npc("Thug"))
    sent_twice(cast.gm, "npc-add", cast.table_row.scenario.key, name="Dog")
    sent_twice(cast.gm, "figure-edit", "aya", ap=3)
    sent_twice(cast.gm, "sheet-damage", "aya", damage=5)
    sent_twice(cast.gm, "award-xp", amount=1)
    sent_twice(cast.gm, "end", xp=10)
    sent_twice(cast.owner, "intersession-confirm", "aya")

    aya = cast.sheet("aya")
    assert (aya.traits["office"].current, aya.life_max - aya.life, aya.xp) == (2, 5, 31)


def test_a_basket_is_filled_and_confirmed_once(cast):
    page = ("intersession", "aya")
    accepted(cast.gm.submit("open-intersessions", characters="aya"))
    tap(cast.owner, "#offer-grow-deck-", page)

    assert twice(find(cast.owner, "#offer-grow-blade-", page)) == worded("basket_changed")
    assert twice(find(cast.owner, "#basket-lines button", page)) == worded("basket_changed")
    assert twice(find(cast.owner, "#move-change-busker button", page)) == worded("already_done")
    confirms = [filled(each, "intersession-confirm", "aya") for each in (cast.owner, cast.gm)]
    assert one_wins(*confirms) == worded("no_intersession")

    aya = cast.sheet("aya")
    assert (aya.xp, aya.traits["blade"].level, aya.traits["deck"].level) == (10, 3, 1)
    assert not Intersession.objects.get().is_open
