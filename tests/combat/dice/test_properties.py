import math
import re
from decimal import ROUND_HALF_UP, Decimal
from random import Random

from hypothesis import given
from hypothesis import strategies as st

from campaigns.rules.outcomes import why_not
from combat.dice import Roll, amount, holds_a_secret, lines, roll, roll_as_meant

PIECES = [*"0126+-*/()[]<>=@?, DBRUCFS", "66", "999", "2D6", "KH", "MAX", "TY", "x2 ", "choice"]
near_misses = st.lists(st.sampled_from(PIECES), max_size=8).map("".join)


def spelled(template, *parts):
    return st.builds(template.format, *parts)


def expressions(terms):
    operators = st.sampled_from(["+", "-", "*", "+-", "--", "*-"])
    return st.recursive(
        terms,
        lambda inner: spelled("{}{}{}", inner, operators, inner) | spelled("({})", inner),
        max_leaves=6,
    )


small = st.integers(2, 9)
arithmetic = expressions(small.map(str))
dice_terms = spelled("{}d{}{}", small, small, st.sampled_from(["", "kh2", "dl", "max"]))
targets = st.just("") | spelled("{}{}", st.sampled_from(["<", "<=", "=", "<>", "=>"]), arithmetic)
commands = st.one_of(
    spelled("{}+{}{}", dice_terms, expressions(dice_terms | small.map(str)), targets),
    spelled("{}b{}{}", small, small, targets),
    spelled("{}r{}[>={}]{}", small, small, small, targets),
    spelled("{}u{}[{}]+{}{}", small, small, small, arithmetic, targets),
    spelled("{}tz{}", small, small),
)


def seeded():
    random = Random(0)
    return lambda sides: random.randint(1, sides)


def widened(text):
    return "".join(chr(ord(letter) + 0xFEE0) for letter in text)


@given(st.text() | near_misses | spelled("{}{}", commands, near_misses))
def test_nothing_but_a_refusal_is_raised(message):
    why_not(roll, message, seeded())
    why_not(roll_as_meant, message, seeded())
    why_not(amount, message, seeded())


@given(near_misses, st.text())
def test_a_first_word_that_ends_in_kana_is_chat(start, rest):
    word = start.replace(" ", "").replace("choice", "")
    assert roll(f"{word}です {rest}", seeded()) is None


@given(
    st.lists(st.sampled_from([*"26+-×/([,]){}<=≧ \n月ｄｓⓢ㎈\u0301", "チョイス", "２"])).map(
        "".join
    )
)
def test_the_glance_that_passes_talk_by_agrees_with_reading_it(line):
    def outcome(read):
        return why_not(read, line, seeded()) or read(line, seeded())

    assert outcome(roll_as_meant) == outcome(lines._roll)


@given(commands, st.text())
def test_width_case_and_comment_change_nothing(command, comment):
    plain = roll(command, seeded())
    assert isinstance(plain, Roll)
    assert roll(f"　{widened(command.upper())}　{comment}", seeded()) == plain


@given(commands)
def test_spaces_round_the_signs_change_nothing(command):
    spaced = re.sub(r"(?<=[0-9)])([-+*]|[<>=]+)(?![^\[]*\])", r" \1 ", command)
    for line in (command, f"{spaced} 攻撃", f"{widened(command)}【攻撃】"):
        assert roll_as_meant(line, seeded()) == roll(command, seeded())


@given(commands, st.text() | near_misses)
def test_whatever_follows_a_secret_roll_it_is_not_published(command, rest):
    line = f"S{command}{rest}"
    assert holds_a_secret(line)
    assert why_not(roll_as_meant, line, seeded()) or roll_as_meant(line, seeded()).secret


@given(commands)
def test_the_printed_command_rolls_the_same(command):
    first = roll(command, seeded())
    notation = first.output.split(" ＞ ")[0][1:-1]
    assert roll(notation, seeded()) == first


@given(arithmetic)
def test_arithmetic_agrees_with_python(expression):
    assert amount(expression, seeded()).value == eval(expression)
    assert roll(f"c{expression}", seeded()).output.endswith(f" ＞ {eval(expression)}")


@given(st.integers(-99, 99), st.integers(-8, 8).filter(bool))
def test_division_rounds_as_its_letter_says(dividend, divisor):
    exact = Decimal(dividend) / divisor
    down, up, nearest = math.floor(exact), math.ceil(exact), exact.quantize(1, ROUND_HALF_UP)
    for letter, value in {"": down, "F": down, "U": up, "C": up, "R": nearest}.items():
        assert amount(f"{dividend}/{divisor}{letter}", seeded()).value == value


@given(st.lists(st.text("aZ月ーＡ①🎲\u200d\ufe0f", min_size=1), min_size=2, max_size=5))
def test_choices_are_kept_as_typed(items):
    command = f"choice[{','.join(items)}]"
    assert roll(command, lambda sides: sides).output == f"({command}) ＞ {items[-1]}"
