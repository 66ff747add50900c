"""Through the chat box: a line happens as it was meant, or not at all."""

import pytest

from campaigns.models import Entry
from campaigns.rules.dice import scripted
from combat.chat.commands import say
from sheets.models import Item
from tests.cast import problem, soup
from tests.combat.chat.talk import heard, last_key, palette, send
from tests.wording import worded


def held(who, text, **options):
    """Why the line was not sent. It must have left no trace."""
    entries = Entry.objects.count()
    response = send(who, text, **{"speaker": "aya", **options})
    assert (text, response.status_code, Entry.objects.count()) == (text, 422, entries)
    return problem(response)


def test_a_slip_is_shown_as_typed_beside_what_was_rolled(cast):
    cast.owner.do(say, "2d6 + {Wit} ≧ 9　回避", speaker="aya", dice=scripted(2, 4))

    assert heard(cast.other) == ["2d6 + 3 ≧ 9　回避 / (2D6+3>=9) ＞ 6[2,4]+3 ＞ 9 ＞ 成功"]


def test_a_secret_roll_is_not_published_until_its_roller_says_so(cast):
    send(cast.owner, "S2D6【犯人は執事】")
    assert held(cast.owner, "S2D6+ 犯人は執事") == worded("dice_looks_secret")
    why = held(cast.owner, "SCCB<=50 犯人は執事", to=cast.other.member.key)
    assert why == worded("dice_looks_secret")
    assert held(cast.owner, ":life-1 S2D6 犯人は執事") == worded("dice_secret_not_first")
    assert held(cast.owner, "S2D6+{wti} 犯人は執事") == worded("unknown_value", name="wti")
    assert heard(cast.other) == heard(cast.gm) == ["A secret roll"]

    send(cast.owner, "S2D6+ is a typo", as_text="1")

    assert heard(cast.other)[-1] == "S2D6+ is a typo"


def test_an_edit_that_looks_like_a_secret_roll_asks_first(cast):
    send(cast.owner, "hmm")
    key = last_key()
    assert not cast.owner.page("line-edit", key).select("[type=checkbox]")

    asked = soup(cast.owner.submit("line-edit", key, text="S2D6 犯人は執事"))
    assert "an edit rolls nothing" in asked.get_text()
    assert asked.textarea.get_text().strip() == "S2D6 犯人は執事"
    assert not asked.select_one("[type=checkbox][name=as_text]").has_attr("checked")
    assert heard(cast.other) == ["hmm"]

    cast.owner.submit("line-edit", key, text="S2D6 is how", as_text="on")
    assert heard(cast.other) == ["S2D6 is how / (edited)"]


@pytest.mark.parametrize(
    ("text", "life", "blade"),
    [
        (":life-3 :Blade-1", 17, 1),
        (":life-3\n:Blade-1 痛い", 17, 1),
        ("：生命点ー３、：Ｂｌａｄｅー１", 17, 1),
        (":life-3:Blade=0", 17, 0),
        (":life-1d6 :life-1d6 :life+1", 12, 2),
        ("\u200b: life - 1d6 × 2 - 1【毒】", 11, 2),
        (":life-3 => 17 :)", 17, 2),
    ],
)
def test_every_change_in_a_line_is_made(cast, text, life, blade):
    cast.start()

    cast.owner.do(say, text, speaker="aya", dice=scripted(4, 5))

    sheet = cast.sheet("aya")
    assert (sheet.life, sheet.trait("blade").current) == (life, blade)
    assert len(heard(cast.other)) == 1


def test_the_gm_changes_the_sheet_and_the_table_in_one_line(cast):
    cast.start_middle()

    send(cast.gm, ":ap-2 :life-3 :ap-1 :xp+1", speaker="aya")

    sheet = cast.sheet("aya")
    assert (cast.table.figures["aya"].ap, sheet.life, sheet.xp) == (7, 17, 21)


def test_a_line_that_cannot_all_be_done_does_nothing(cast):
    cast.start()
    before = cast.sheet("aya")
    reasons = {
        ":life-3 :Balde-1": worded("unknown_value", name="balde"),
        ":life-3 :wit+1": worded("value_is_the_gms"),
        ":life-3 Blade-1": worded("change_misspelt", name="Blade"),
        ":life-3 痛い :Blade-1": worded("command_not_first", typed=":blade-1"),
        ":life-3\n2d6 反撃": worded("command_not_first", typed="2d6 反撃"),
        "2d6 :life-1": worded("command_not_first", typed=":life-1"),
        "痛い\n:life-1": worded("command_not_first", typed=":life-1"),
        "：ｌｆｉｅ　ー　１": worded("unknown_value", name="lfie"),
        ":life-{wti}": worded("unknown_value", name="wti"),
        ":life 3": worded("change_misspelt", name="Life"),
        ":life*2": worded("change_misspelt", name="Life"),
        ";life-3": worded("change_misspelt", name="Life"),
        ":life-": worded("dice_unreadable"),
        ":life-3したら倒れる": worded("dice_unreadable"),
        ":life-3 -1は毒": worded("dice_unclear_end"),
        ":life-1{wit}": worded("dice_unreadable"),
        ":life-1 " * 11: worded("too_many_changes", most=10),
        "2d6{Wit}": worded("dice_misspelt"),
        "2d6 + {wti}": worded("unknown_value", name="wti"),
        "{wti}d6": worded("unknown_value", name="wti"),
        "2d6+<b>": worded("dice_misspelt", typed="2d6+<b>"),
    }

    for text, reason in reasons.items():
        assert held(cast.owner, text) == reason

    assert cast.sheet("aya") == before


def test_talk_about_values_is_talk(cast):
    cast.start()
    talk = [
        ":smile: :+1:",
        ";D",
        "life-3 だね",
        "Type :life-3 to hurt",
        ":lifeが足りない",
        "12:30-13:00",
    ]

    for text in talk:
        send(cast.owner, text, speaker="aya")

    assert heard(cast.other) == talk


def test_a_negative_value_in_a_comment_is_not_taken_from_the_roll(cast):
    cast.start_middle()
    send(cast.gm, ":ap=-2", speaker="aya")

    cast.owner.do(say, "1d6 {AP}", speaker="aya", dice=scripted(4))

    assert heard(cast.other)[-1] == "1d6 -2 / (1D6) ＞ 4"


def test_a_name_that_starts_with_a_sign_works_in_the_palette_and_in_a_change(cast):
    cast.start()
    Item.objects.filter(key="blade").update(name="+1 Sword")
    [line] = [each for each in palette(cast) if "Sword" in each]

    cast.owner.do(say, line, speaker="aya", dice=scripted(1, 2, 3))
    send(cast.owner, ":+1 Sword-1", speaker="aya")

    assert "(3D6+3+2>=15)" in heard(cast.other)[0]
    assert cast.sheet("aya").trait("blade").current == 1
