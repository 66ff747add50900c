"""Play at random, by pressing only what the pages offer."""

import secrets
from dataclasses import replace
from random import Random

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from campaigns.models import Entry
from combat.rules.autoplay import left_to_app
from tests.buttons import OFFERED, Button, accepted
from tests.cast import Cast, form_data, problem, soup
from tests.combat.autoplay.steps import hand_over, next_step
from tests.combat.play import set_house_rules, start_climax
from tests.random_play.take_backs import check_offers, undoable
from tests.rows import every_row, rolled_back

STEPS = 20
FORMS = "#next-phase, [hx-get$='roll/'], [hx-get*='/figures/']"


@settings(
    max_examples=3,
    phases=[Phase.generate],  # Shrinking a seed would only try other games.
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)
@pytest.mark.thorough
@given(seed=st.integers(0, 2**32))
def test_an_offered_button_works_and_a_stale_one_is_harmless(cast, monkeypatch, seed):
    random = Random(seed)
    monkeypatch.setattr(secrets, "randbelow", random.randrange)
    with rolled_back():
        set_house_rules(cast, target_companions=random.random() < 0.5)
        random.choice([Cast.start_middle, Cast.start_middle, start_climax])(cast)
        accepted(cast.gm.submit("table-edit", companions=random.choice(["standing", "ask"])))
        hand_over(cast, *random.sample([None, "aya", "ren"], random.randrange(4)))
        pressed = []
        for _ in range(STEPS):
            pressed += take_a_step(cast, random)
            let_the_app_play(cast, random)
            if pressed and random.random() < 0.2:
                press_again(random.choice(pressed))
        cast.spectator.page("table")


def take_a_step(cast, random):
    browser = random.choice([cast.gm, cast.gm, cast.owner, cast.other])
    page, table = browser.page("table"), cast.table
    playing = page.select(f"{OFFERED}:is(.controls [hx-post])")
    if browser is cast.gm and table.phase.has_turns:
        assert playing or not any(figure.takes_turns for figure in table.figures.values())
    anything = page.select(f"{OFFERED}:is([hx-post], {FORMS}):not(#region-invites *)")
    if not anything:
        return []
    tag = random.choice(playing if playing and random.random() < 0.7 else anything)
    button = Button.of(browser, tag) if tag.has_attr("hx-post") else fill(browser, tag, random)
    with undoable(cast.campaign):
        accepted(button.press())
    check_offers(cast.campaign)
    return [button]


def let_the_app_play(cast, random):
    """Any player's page may ask for its step. It plays for nobody who has not been left to it."""
    button = next_step(random.choice([cast.gm, cast.owner, cast.other]))
    if button is None:
        return
    table, mark, sheets = cast.table, Entry.objects.last().pk, what_lasts(cast)
    with undoable(cast.campaign):
        accepted(button.press())
    check_offers(cast.campaign)
    told = [each for entry in Entry.objects.filter(pk__gt=mark) for each in entry.events]
    played_for = {each["values"]["who"] for each in told if each["code"] == "autoplayed"}
    assert played_for or told[0]["code"] == "app_stopped"
    assert played_for <= {table.figures[key].name for key in left_to_app(table)}
    assert what_lasts(cast) == sheets
    before = every_row()
    accepted(button.press())
    assert every_row() == before


def what_lasts(cast):
    """All of the sheets but their broken skills, which every intersession mends."""
    return [
        replace(sheet, traits=[replace(each, destroyed=False) for each in sheet.traits.values()])
        for sheet in map(cast.sheet, ("aya", "ren"))
    ]


def fill(browser, opener, random):
    """The form with any of its choices, and its numbers as they are."""
    form = soup(browser.get(opener["hx-get"]))
    values = form_data(form)
    for select in form.select("select"):
        values[select["name"]] = random.choice(select.select("option"))["value"]
    for box in form.select("[name=destroyed]"):
        if random.random() < 0.5:
            values.setdefault("destroyed", []).append(box["value"])
    return Button(browser, opener["hx-get"], values)


def press_again(button):
    before = every_row()
    response = button.press()
    if response.status_code != 204:
        assert problem(response)
        assert every_row() == before
