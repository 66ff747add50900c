import os
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.people import DESKTOP, PHONE, Person
from tests.machine import program

expect.set_options(timeout=15_000)

# Each window would run two more renderers, for an address bar that nobody sees.
ADDRESS_BAR = "WebUIOmniboxPopup,WebUIOmniboxAimPopup"
# The switch replaces Playwright's own, which holds back what calls out or upsets automation.
AS_PLAYWRIGHT = (
    "AimEnabled,AvoidCorsURLLoaderRestartOnRedirect,AvoidUnnecessaryBeforeUnloadCheckSync,"
    "DestroyProfileOnBrowserClose,HttpsFirstBalancedModeAutoEnable,HttpsUpgrades,LensOverlay,"
    "MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,PreconnectToSearch,"
    "SkipListAccountsWithoutGaiaCookies"
)


@pytest.fixture(scope="module")
def browser():
    """One for each file: Django refuses to use its database while Playwright's loop runs."""
    path = program(os.environ.get("CHROMIUM", "chromium"), "chromium-browser", "google-chrome")
    with sync_playwright() as playwright:
        switch = f"--disable-features={ADDRESS_BAR},{AS_PLAYWRIGHT}"
        yield playwright.chromium.launch(executable_path=path, args=[switch])


@pytest.fixture
def person(browser):
    """Makes people. Any console error in their browsers fails the test."""
    people = []

    def make(locale="en", device=DESKTOP):
        people.append(Person(browser, locale, device))
        return people[-1]

    yield make
    for each in people:
        each.context.close()
    assert [error for each in people for error in each.errors] == []


@pytest.fixture
def demo_server(browser, demo_server):
    """Every page closes first. One that outlived the server would log its failed reconnects."""
    yield demo_server
    for context in browser.contexts:
        context.close()


@pytest.fixture
def demo(person, demo_server):
    """The demo campaign, with the GM, Chizuru's player and, on a phone, Mio's at its table."""
    people = person(), person(), person(device=PHONE)
    for each, link in zip(people, demo_server.links, strict=False):
        each.sign_in(link)
    gm, chizuru, mio = people
    return SimpleNamespace(server=demo_server, gm=gm, chizuru=chizuru, mio=mio, url=gm.page.url)
