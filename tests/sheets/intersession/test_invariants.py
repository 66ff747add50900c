"""Random intersessions through the database, by pressing only what the page offers."""

from random import Random

from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from campaigns.journal.acts import Act
from sheets.intersession.commands import open_intersessions
from sheets.xp.ledger import award_xp
from tests.buttons import OFFERED, Button, accepted, offers, refusal, tap, words
from tests.rows import every_row, rolled_back

PAGE = ("intersession", "aya")
STEPS = 6


@settings(
    max_examples=3,
    phases=[Phase.generate],  # Shrinking a seed would only try other baskets.
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)
@given(seed=st.integers(0, 2**32))
def test_a_preview_equals_its_confirm_and_xp_its_ledger(cast, seed):
    random = Random(seed)
    with rolled_back():
        come_home_worn(cast, random)
        for _ in range(STEPS):
            press_something(random.choice([cast.owner, cast.gm]), random)
        while not offers(cast.owner, "#review", PAGE):
            tap(cast.owner, "li:has(.error) button, .callout [hx-post*='/stay/']", PAGE)
        preview = cast.owner.page(*PAGE)

        accepted(cast.owner.submit("intersession-confirm", "aya"))

        sheet = cast.other.page("sheet", "aya")
        assert rows(preview.find(id="preview")) == rows(sheet) != set()
        amounts = [line.amount for line in cast.character("aya").ledger.all()]
        assert int(words(preview, ".balance b")) == cast.sheet("aya").xp == sum(amounts) >= 0
        bought = cast.character("aya").ledger.filter(code__startswith="purchase")
        assert bought.count() == len(preview.select("#basket-lines .price"))


def rows(sheet):
    return {words(row, "*") for row in sheet.select(".trait")}


def come_home_worn(cast, random):
    aya = cast.character("aya")
    for bond in aya.traits.exclude(item__kind="skill"):
        marks = {mark: random.random() < 0.4 for mark in ("plus", "minus")}
        cast.gm.do(Act.update, bond, current=random.randint(0, bond.level), **marks)
    cast.gm.do(Act.update, aya, life=random.randint(0, aya.life_max))
    cast.gm.do(award_xp, [aya], random.randint(-15, 50), "")
    cast.gm.do(open_intersessions, [aya], random.randint(0, 1))


def press_something(browser, random):
    """Press an offered button, which works, and press it again, which changes nothing."""
    if offered := browser.page(*PAGE).select(f"{OFFERED}[hx-post]"):
        button = Button.of(browser, random.choice(offered))
        accepted(button.press())
        before = every_row()
        assert refusal(button.press())
        assert every_row() == before
