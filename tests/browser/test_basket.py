"""Taps in the basket that come sooner than the push of the one before."""

import pytest
from playwright.sync_api import expect

LINES = "#basket-lines li[id]"


def tap_at_once(person, *selectors):
    """All within one turn of the page's event loop, so that no answer comes in between."""
    person.page.evaluate(
        "all => all.forEach(one => document.querySelector(one).click())", selectors
    )


def stop_pushes(person):
    person.page.route_web_socket("**/live/**", lambda socket: None)
    person.page.reload()


@pytest.mark.thorough
def test_a_page_counts_each_of_its_quick_taps_once_and_no_other_tabs(demo):
    gm, player = demo.gm, demo.chizuru
    sheet = f"{demo.url}characters/chizuru/"
    gm.visit(sheet)
    gm.open("#award")
    gm.submit(amount=200)
    gm.open("[hx-get*='/intersessions/']", menu="#sheet-menu")
    gm.submit()
    player.visit(f"{sheet}intersession/")
    offers = player("[id^=offer-grow-], [id^=offer-grow_ability-]").all()
    first, second, third, fourth, *_ = (f"#{each.get_attribute('id')}" for each in offers)

    tap_at_once(player, first, second, third)
    expect(player(LINES)).to_have_count(3)
    tap_at_once(player, *(f"{LINES}:nth-child({n}) button" for n in (1, 2)))
    expect(player(LINES)).to_have_count(1)
    expect(player("#notices")).to_be_empty()

    tap_at_once(player, first, second, first, second, fourth)
    expect(player("#notices")).to_contain_text("had just changed")
    expect(player("button.htmx-request")).to_have_count(0)
    expect(player(LINES)).to_have_count(4)

    behind = player.another_tab()
    stop_pushes(behind)
    behind.tap(first)
    behind.tap(second)
    expect(player(LINES)).to_have_count(6)
    player.tap(third)
    behind(fourth).click()
    expect(behind("#notices")).to_contain_text("had just changed")
    expect(player(LINES)).to_have_count(7)
    player.forgive("409")

    with player.losing_replies("**/intersession/basket/**"):
        player(fourth).click()
        expect(player(LINES)).to_have_count(8)
        expect(player("button.htmx-request")).to_have_count(0)
    expect(player("#notices")).not_to_contain_text("did not answer", timeout=2000)
