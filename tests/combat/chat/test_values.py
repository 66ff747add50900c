"""A sheet's values in chat: braces read them, and a colon changes them."""

import pytest

from campaigns.rules.dice import scripted
from combat.chat.commands import say
from tests.cast import problem
from tests.combat.chat.talk import heard, send
from tests.wording import worded


@pytest.mark.parametrize(
    ("name", "number"),
    [
        ("Wit", 3),
        ("ＷＩＴ", 3),
        ("office", 3),
        ("blade.lv", 2),
        ("Camera", 2),
        ("life", 20),
        ("生命点", 20),
        ("格闘", 2),
        ("XP", 20),
        ("行動値", 10),
    ],
)
def test_braces_stand_for_any_value_of_the_sheet(cast, name, number):
    cast.start_middle()

    send(cast.owner, f"I have {{{name}}}", speaker="aya")

    assert heard(cast.other) == [f"I have {number}"]


@pytest.mark.parametrize(
    ("text", "life"),
    [
        (":life-3", 17),
        (":HP-3", 17),
        ("：生命点ー３　痛い", 17),
        (":life-1d6", 16),
        (":life-1d6+2", 18),
        (":Life = 5", 5),
        (":life-99", 0),
        (":life+5", 20),
        (":life-{wit}", 17),
    ],
)
def test_a_colon_changes_a_value(cast, text, life):
    cast.start()

    cast.owner.do(say, text, speaker="aya", dice=scripted(4))

    assert cast.sheet("aya").life == life


def test_a_bond_typed_down_to_0_takes_its_minus_mark(cast):
    cast.start()

    send(cast.owner, ":office-3", speaker="aya")

    assert heard(cast.other) == [":office-3 / Aya: Office 3 → 0 / Aya: Office, minus mark."]


def test_a_typed_change_needs_the_same_rights_as_the_sheet(cast):
    def refusal(text, **options):
        return problem(send(cast.owner, text, speaker="aya", **options))

    assert refusal(":life-1") == worded("only_at_the_table")
    cast.start_middle()
    before = cast.sheet("aya"), cast.table
    for text in (":wit+1", ":xp+10", ":blade.lv+1", ":ap+5"):
        assert refusal(text) == worded("value_is_the_gms")
    assert refusal(":melee+1") == worded("value_is_derived")
    assert refusal(":lfie-1") == worded("unknown_value", name="lfie")
    assert refusal(":life-1", to=cast.gm.member.key) == worded("changes_are_public")
    assert (cast.sheet("aya"), cast.table) == before


def test_the_gm_types_changes_to_xp_and_ap(cast):
    cast.start_middle()

    send(cast.gm, ":xp+3", speaker="aya")
    send(cast.gm, ":ap-2", speaker=cast.npc("Thug"))

    assert (cast.sheet("aya").xp, cast.table.figures[cast.npc("Thug")].ap) == (23, 4)
