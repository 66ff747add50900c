import pytest

from campaigns.models import Change, Entry, Member
from campaigns.rules.dice import scripted
from combat.chat.commands import say
from tests.cast import problem
from tests.combat.chat.talk import heard, last_key, send
from tests.wording import worded


@pytest.mark.parametrize(
    "text",
    [
        "85 匹のひつじ",
        "🌙𠮷",
        "<b>&amp;</b> {braces} %(who)s",
        ":) :-3",
        "two\nlines",
        "ＡＢＣ　ｄ",
    ],
)
def test_words_stay_as_typed(cast, text):
    send(cast.owner, text, speaker="aya")

    assert heard(cast.spectator) == [text]
    assert cast.other.page("journal").select_one(".e-said").get_text() == text


def test_a_full_width_command_rolls_and_keeps_its_comment(cast):
    cast.owner.do(say, "２ｄ６＋１　攻撃", dice=scripted(3, 5))

    assert heard(cast.other) == ["２ｄ６＋１　攻撃 / (2D6+1) ＞ 8[3,5]+1 ＞ 9"]
    assert Entry.objects.last().events[-1]["values"]["faces"] == [3, 5]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("201D6", worded("dice_too_many_dice", most=200)),
        ("1D6/0", worded("dice_division_by_zero")),
        ("2D6+{wti}", worded("unknown_value", name="wti")),
    ],
)
def test_a_message_that_cannot_be_sent_says_why(cast, text, cause):
    assert problem(send(cast.owner, text, speaker="aya")) == cause
    assert heard(cast.owner) == []


def test_a_message_that_is_too_long_is_told_the_limit(cast):
    assert "2,000" in problem(send(cast.owner, "x" * 2001, speaker="aya"))
    assert heard(cast.owner) == []


def test_a_refused_command_can_be_sent_as_text_with_the_same_token(cast):
    line = {"text": "201D6+{Wit}", "speaker": "aya", "once": "token1"}
    assert send(cast.owner, **line).status_code == 422

    assert send(cast.owner, **line, as_text="1").status_code == 204

    assert heard(cast.other) == ["201D6+{Wit}"]


def test_a_line_sent_again_succeeds_and_happens_once(cast):
    cast.start()

    answers = [send(cast.owner, ":life-3", speaker="aya", once="token1") for _ in range(3)]

    assert [answer.status_code for answer in answers] == [204] * 3
    assert (cast.sheet("aya").life, len(heard(cast.other))) == (17, 1)


def test_a_whisper_to_one_who_has_left_goes_to_nobody(cast):
    whisper = {"to": cast.other.member.key}
    send(cast.owner, "first", once="token1", **whisper)
    Member.objects.filter(pk=cast.other.member.pk).update(removed=True, user=None)

    assert send(cast.owner, "first", once="token1", **whisper).status_code == 204
    assert send(cast.owner, "second", once="token2", **whisper).status_code == 400
    assert send(cast.owner, "second", as_text="1", **whisper).status_code == 400
    assert (heard(cast.owner), heard(cast.gm)) == (["first"], [])


def test_a_whisper_reaches_its_two_ends_and_not_the_gm(cast):
    send(cast.owner, "psst", to=cast.other.member.key)

    readers = (cast.owner, cast.other, cast.gm, cast.spectator)
    assert list(map(heard, readers)) == [["psst"], ["psst"], [], []]


def test_the_gms_tab_is_for_gms_alone(cast):
    send(cast.gm, "they suspect nothing", tab="gm")

    assert (heard(cast.gm), heard(cast.owner)) == (["they suspect nothing"], [])
    assert send(cast.owner, "hello?", tab="gm").status_code == 403
    assert send(cast.gm, "hidden", tab="records").status_code == 403
    response = send(cast.gm, "psst", tab="gm", to=cast.owner.member.key)
    assert problem(response) == worded("cannot_read_tab")


def test_one_speaks_only_as_ones_own_characters(cast):
    cast.start_middle()

    assert send(cast.owner, "hi", speaker="ren").status_code == 403
    assert send(cast.owner, "hi", speaker=cast.npc("Thug")).status_code == 403
    assert send(cast.gm, "Oi!", speaker=cast.npc("Thug")).status_code == 204
    assert cast.owner.page("journal").select_one(".by b").get_text() == "Thug"


def test_a_secret_roll_is_its_rollers_until_revealed(cast):
    cast.owner.do(say, "S1D10 sneaking", dice=scripted(7))
    key, result = last_key(), "S1D10 sneaking / (1D10) ＞ 7"
    assert heard(cast.owner) == [f"A secret roll / {result}"]
    assert heard(cast.gm) == heard(cast.other) == ["A secret roll"]
    assert cast.gm.press("line-reveal", key).status_code == 403

    cast.owner.press("line-reveal", key)

    assert heard(cast.other) == [result, f"Reveals a secret roll: / {result}"]
    assert cast.owner.press("line-reveal", key).status_code == 409


def test_a_secret_roll_in_a_whisper_is_revealed_to_its_reader_alone(cast):
    cast.owner.do(say, "S1D10", to=cast.gm.member, dice=scripted(7))
    assert heard(cast.gm) == ["A secret roll"]

    cast.owner.press("line-reveal", last_key())

    assert "＞ 7" in heard(cast.gm)[0]
    assert heard(cast.other) == []


def test_ones_own_words_can_be_edited_and_deleted_for_good(cast):
    send(cast.owner, "regretable")
    key = last_key()
    assert cast.gm.press("line-edit", key, text="forged").status_code == 403

    cast.owner.submit("line-edit", key, text="2D6 regrettable")
    assert heard(cast.other) == ["2D6 regrettable / (edited)"]

    cast.owner.press("line-delete", key)
    assert heard(cast.other) == ["(deleted)"]
    assert "regret" not in str([*Entry.objects.values(), *Change.objects.values()])


def test_an_edited_whisper_is_still_a_whisper(cast):
    send(cast.owner, "psst", to=cast.other.member.key)

    cast.owner.submit("line-edit", last_key(), text="pssst")

    assert (heard(cast.other), heard(cast.gm)) == (["pssst / (edited)"], [])


def test_a_roll_cannot_be_edited_or_deleted(cast):
    send(cast.owner, "1D100")

    assert problem(cast.owner.press("line-delete", last_key())) == worded("line_stands")
    assert problem(cast.owner.press("line-edit", last_key(), text="1")) == worded("line_stands")
