"""A GM shares a replay, someone with no seat watches it, and the GM revokes it."""

import pytest
from playwright.sync_api import expect

from tests.browser.axe import findings_on
from tests.browser.people import PHONE

pytestmark = pytest.mark.thorough


def test_an_outsider_watches_until_the_link_is_revoked(demo, person):
    gm, mio, outsider = demo.gm, demo.mio, person("ja", PHONE)
    gm.open("#start")
    gm.submit()
    mio.say("Said as Mio")
    expect(gm("#log-main")).to_contain_text("Said as Mio")
    gm.open("[hx-get$='/end/']", menu="#table-menu")
    gm.submit()
    gm.visit(f"{demo.url}journal/recap/?all")
    gm.follow("main a[href*='/replays/']")
    gm.follow("#sharing")
    gm.tap("#share")
    link = gm("[data-link]").inner_text()
    token = link.split("/")[-2]
    expect(mio("#shared-replays")).to_be_visible()

    asked = []
    outsider.page.on("request", lambda request: asked.append(request.all_headers()))
    outsider.visit(link)
    expect(outsider("#replay-cover")).to_be_visible()
    assert findings_on(outsider.page) == []
    outsider.shoot("shared-replay")
    outsider("#replay-speed").select_option("4")
    outsider("#replay-play").click()
    expect(outsider("#window")).to_contain_text("Said as Mio")
    assert [each for each in asked if token in each.get("referer", "")] == []
    assert outsider.context.cookies() == []

    gm.page.once("dialog", lambda question: question.accept())
    gm.tap("#share")
    expect(mio("#shared-replays")).to_be_hidden()
    outsider.reload()
    expect(outsider("#player")).to_have_count(0)
    assert findings_on(outsider.page) == []
    outsider.shoot("shared-replay-gone")
    outsider.forgive("404")
