"""Private notes stay with their author, however a character changes hands."""

import pytest

from campaigns.models import User
from campaigns.models.columns import TEXT_LENGTH
from campaigns.seats.members import take_over
from sheets.characters.commands import edit_character
from sheets.models import KeptNotes
from tests.buttons import accepted, find, offers, reads, refusal, tap
from tests.cast import Browser
from tests.combat.play import step_back
from tests.wording import worded

SHEET = ("sheet", "aya")
NOTES, PALETTE = "I am the mole", "S2D6 to poison the tea"


@pytest.fixture(autouse=True)
def written(cast):
    cast.owner.do(edit_character, cast.character("aya"), notes=NOTES, palette=PALETTE)


def pass_on(who, to, key="aya"):
    accepted(who.submit("sheet-part", key, "player", owner=to.member.key if to else ""))


def all_that_is_sent(browser, key="aya"):
    """The sheet holds the copy for CCFOLIA, and is what is printed."""
    pages = [("sheet", key), ("sheet-history", key), ("sheet-part", key, "notes")]
    pages += [("palette-edit", key), ("characters",), ("table",), ("journal",)]
    return "".join(browser.get(browser.url(*page)).content.decode() for page in pages)


def by_its_player(cast):
    pass_on(cast.owner, cast.other)


def by_the_gm(cast):
    pass_on(cast.gm, cast.other)


def through_nobody(cast):
    pass_on(cast.owner, None)
    accepted(cast.other.press("take-character", "aya"))


def left_with_nobody_by_an_earlier_release(cast):
    cast.owner.do(lambda act: act.update(cast.character("aya"), owner=None))
    assert NOTES in reads(cast.owner, ".kept-notes", SHEET)
    assert NOTES not in all_that_is_sent(cast.other)
    accepted(cast.other.press("take-character", "aya"))


@pytest.mark.parametrize(
    "change", [by_its_player, by_the_gm, through_nobody, left_with_nobody_by_an_earlier_release]
)
def test_the_next_player_gets_none_of_them_and_their_author_keeps_them(cast, change):
    change(cast)

    assert cast.character("aya").owner == cast.other.member
    for stranger in (cast.other, cast.spectator):
        sent = all_that_is_sent(stranger)
        assert (NOTES in sent, PALETTE in sent) == (False, False)
    for reader in (cast.owner, cast.gm):
        kept = reads(reader, ".kept-notes", SHEET)
        assert ("Notes kept for Haru" in kept, NOTES in kept, PALETTE in kept) == (True,) * 3


def test_the_dialog_says_what_becomes_of_them(cast):
    assert "do not go with it" in cast.owner.page("sheet-part", "aya", "player").get_text()


def test_a_removed_members_notes_stay_with_the_gm(cast):
    cast.gm.do(lambda act: act.update(cast.owner.member, removed=True, user=None))
    by_the_gm(cast)

    assert NOTES not in all_that_is_sent(cast.other)
    assert NOTES in reads(cast.gm, ".kept-notes", SHEET)


def test_a_seat_handed_to_a_new_device_is_no_change_of_hands(cast):
    cast.owner.do(take_over, User.objects.create_user("Haru's phone"))
    cast.owner.member.refresh_from_db()

    assert Browser(cast.owner.member).form("sheet-part", "aya", "notes")["notes"] == [NOTES]
    assert not KeptNotes.objects.exists()


def test_a_stand_in_and_the_first_player_each_keep_their_own(cast):
    by_its_player(cast)
    cast.other.submit("sheet-part", "aya", "notes", notes="Only standing in")
    pass_on(cast.other, cast.owner)

    aya = cast.character("aya")
    assert (aya.notes, aya.palette) == (NOTES, PALETTE)
    assert "standing in" not in all_that_is_sent(cast.owner)
    assert NOTES not in all_that_is_sent(cast.other)
    assert "Only standing in" in reads(cast.other, ".kept-notes", SHEET)


def test_their_author_can_give_them_once_after_what_the_new_player_wrote(cast):
    by_its_player(cast)
    cast.other.submit("sheet-part", "aya", "notes", notes="Mine")
    button = find(cast.owner, "[id^=hand-on]", SHEET)
    assert cast.other.post(button.url).status_code == 403

    accepted(button.press())

    assert refusal(button.press()) == worded("already_done")
    assert cast.character("aya").notes == f"Mine\n\n{NOTES}"
    assert NOTES in reads(cast.owner, ".kept-notes", SHEET)
    assert not offers(cast.owner, "[id^=hand-on]", SHEET)


def test_they_are_not_given_to_a_later_player_or_cut_short(cast):
    by_its_player(cast)
    button = find(cast.owner, "[id^=hand-on]", SHEET)
    cast.other.submit("sheet-part", "aya", "notes", notes="x" * TEXT_LENGTH)
    assert refusal(button.press()) == worded("too_long_together")

    pass_on(cast.other, cast.admit("Fuyu"))

    assert refusal(button.press()) == worded("changed_hands")
    assert NOTES in reads(cast.owner, ".kept-notes", SHEET)


def test_the_gms_notes_on_a_ready_made_pc_wait_until_the_gm_gives_them(cast):
    mio = ("sheet", "mio")
    cast.gm.submit("sheet-part", "mio", "notes", notes="She is a ghost")
    assert not offers(cast.gm, "[id^=hand-on]", mio)
    accepted(cast.other.press("take-character", "mio"))
    assert "ghost" not in all_that_is_sent(cast.other, "mio")

    tap(cast.gm, "[id^=hand-on]", mio)

    assert cast.character("mio").notes == "She is a ghost"


def test_undoing_the_taking_of_a_pc_shows_its_taker_nothing(cast):
    cast.gm.submit("sheet-part", "mio", "notes", notes="She is a ghost")
    cast.start()
    accepted(cast.other.press("take-character", "mio"))
    for notes in ("A line", ""):
        cast.other.submit("sheet-part", "mio", "notes", notes=notes)
    step_back(cast)

    assert (cast.character("mio").owner, cast.character("mio").notes) == (None, "She is a ghost")
    assert "ghost" not in all_that_is_sent(cast.other, "mio")
