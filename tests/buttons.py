"""Pressing what a page offers, and reading what it says."""

import json
from collections import ChainMap
from dataclasses import dataclass

from tests.cast import problem

HTMX = {"hx-request": "true"}
OFFERED = "[data-region] button:not([disabled], [aria-disabled=true])"


@dataclass
class Button:
    """A button as its page showed it, which may be stale by the time that it is pressed."""

    browser: object
    url: str
    values: dict

    @classmethod
    def of(cls, browser, tag):
        return cls(browser, tag["hx-post"], values_sent_by(tag))

    def press(self):
        return self.browser.post(self.url, self.values, headers=HTMX)


def values_sent_by(tag):
    """Its own and, as htmx has it, those of its ancestors."""
    return dict(ChainMap(*(json.loads(each.get("hx-vals", "{}")) for each in (tag, *tag.parents))))


def find(browser, selector, page=("table",)):
    offered = browser.page(*page).select(f"{OFFERED}:is({selector})")
    assert offered, f"{selector} is not on offer"
    return Button.of(browser, offered[0])


def tap(browser, selector, page=("table",)):
    accepted(find(browser, selector, page).press())


def find_in_details(browser, figure, selector):
    (offered,) = browser.details(figure).select(f"{OFFERED}:is({selector})")
    return Button.of(browser, offered)


def tap_in_details(browser, figure, selector):
    accepted(find_in_details(browser, figure, selector).press())


def offers(browser, selector, page=("table",)):
    return bool(browser.page(*page).select(f"{OFFERED}:is({selector})"))


def accepted(response):
    assert response.status_code == 204, response.content.decode()[-1500:]


def refusal(response):
    assert response.status_code == 409
    return problem(response)


def words(page, selector):
    """The text of all that matches, with its white space tidied."""
    return " ".join(" ".join(tag.get_text() for tag in page.select(selector)).split())


def reads(browser, selector, page=("table",)):
    return words(browser.page(*page), selector)


def texts(page, selector, between=""):
    """The text of each that matches. `between` parts the texts of the tags inside it."""
    return [" ".join(tag.get_text(between).split()) for tag in page.select(selector)]
