"""axe finds nothing serious on any page, in either theme."""

import pytest
from django.template.loader import render_to_string

from tests.access.attempts import URLS, Attempt, address
from tests.access.world import World
from tests.browser.axe import findings_on
from tests.browser.people import PHONE
from tests.browser.tour import Tour
from tests.rows import rolled_back
from tests.servers import running

# The tour has to reach each of these.
PAGES = {
    *("home", "new-campaign", "archive-import", "account", "people"),
    *("sign-in", "invite", "personal-link", "claim-ask", "claim-wait", "archive-import-progress"),
    *("table", "television", "dashboard", "members", "archive", "discord", "unclaimed-seats"),
    *("campaign-rules", "how-to-play"),
    *("scenarios", "scenario", "script", "rehearsal"),
    *("characters", "character-new", "character-paste", "creation", "intersession"),
    *("sheet", "sheet-history", "sheet-snapshot", "sheet-map", "sheet-plan"),
    *("catalogue", "items", "outline", "settings", "catalogue-file"),
    *("journal", "journal-export", "recap", "read", "shelf", "notes"),
    *("whos-who", "met"),
    "dates",
    "sharing",
    "replay",
    *("interlude", "sheet-diary", "diaries"),
    *("scenario-file", "starter-scenario"),
}
SAME_PAGE_AS = {"journal-older": "journal"} | dict.fromkeys(
    ("read-around", "read-before", "read-after"), "read"
)


@pytest.mark.thorough
@pytest.mark.django_db
def test_the_tour_knows_every_page():
    world, pages = World(), set()
    for line in URLS:
        with rolled_back():
            path = address(line, world.campaign, line.prepare(world))
            response = Attempt(world.gm, path).response
        if response.status_code == 200 and any(t.name == "base.html" for t in response.templates):
            pages.add(SAME_PAGE_AS.get(line.name, line.name))

    assert pages - PAGES == set()


def test_the_audit_sees_a_fault_of_the_second_theme(person):
    page = person().page
    page.set_content(
        "<html lang=en data-theme=dark><title>Faint</title>"
        "<style>[data-theme=light] p { color: #ccc }</style><p>Faint words"
    )

    assert [each.partition(":")[0] for each in findings_on(page)] == ["light color-contrast p"]


@pytest.mark.thorough
def test_axe_on_the_pages_that_the_demo_never_shows(person, tmp_path):
    host, findings = person("ja", PHONE), []
    with running("serve", tmp_path / "data") as server:
        host.visit(server.links[0])
        findings += findings_on(host.page)
        host.shoot("host-link")
        failure = render_to_string("500.html")
        host.page.route(
            "**/failure/", lambda it: it.fulfill(body=failure, content_type="text/html")
        )
        host.visit(f"{server.url}/failure/")
        findings += findings_on(host.page)
        host.shoot("failure")

    assert not findings, "\n".join(findings)


@pytest.mark.thorough
def test_axe_on_the_page_that_hands_a_seat_over(demo, person):
    gm, stranger = demo.gm, person("ja", PHONE)
    gm.visit(f"{demo.url}members/")
    menu = gm("details.menu", has=gm("button.danger[hx-get$='/remove/']")).first
    gm.open("button:nth-of-type(2)", menu=f"#{menu.get_attribute('id')}")
    gm("#dialog footer .row > button:last-child").click()
    stranger.visit(gm("#dialog [data-link]").inner_text())

    assert findings_on(stranger.page) == []
    stranger.shoot("hand-over")


@pytest.mark.thorough
def test_axe_finds_nothing_serious(demo, person, tmp_path):
    tour = Tour(demo)
    tour.come_in(person(device=PHONE))
    tour.fix_a_date()
    tour.prepare()
    tour.make_a_character()
    tour.play()
    tour.rest()
    tour.look_back(tmp_path)

    assert not tour.findings, "\n".join(tour.findings)
    assert tour.seen == PAGES
