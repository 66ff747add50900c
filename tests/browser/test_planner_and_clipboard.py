"""A player on a phone plans a career, and takes the character to CCFOLIA's clipboard and back."""

import json

import pytest
from playwright.sync_api import expect


@pytest.mark.thorough
def test_a_plan_fills_the_basket_and_a_copied_character_starts_a_sheet(demo):
    mio, gm = demo.mio, demo.gm

    mio.visit(f"{demo.url}characters/mio/map/")
    mio.follow("#node-deputy_mayor a")
    expect(mio("#plan-title")).to_be_in_viewport()
    expect(mio("#plan-next")).to_contain_text("No intersession is open")
    gm.visit(f"{demo.url}characters/mio/")
    gm.open("[hx-get*='/intersessions/']", menu="#sheet-menu")
    gm.submit()
    mio.tap("#plan-add")
    expect(mio("#plan-next")).to_contain_text("Keep the XP")
    mio.shoot("planner-phone", whole=True)
    mio.follow("#plan-intersession")
    expect(mio("#basket-lines li")).to_contain_text(["Grow Town Hall"] * 2)

    gm.page.evaluate("delete Navigator.prototype.clipboard")  # As on plain HTTP.
    gm("#sheet-menu > summary").click()
    gm("#copy-ccfolia").click()
    expect(gm("#notices")).to_contain_text("Copied.")
    expect(gm("#sheet-menu > summary")).to_be_focused()
    gm.visit(f"{demo.url}new-character/")
    gm.follow("a[href$='/ccfolia/']")
    gm("[name=pasted]").fill("{")
    gm("#start-draft").click()
    expect(gm("#paste")).to_contain_text("cannot be read as JSON")
    gm("[name=pasted]").press("ControlOrMeta+a")
    gm("[name=pasted]").press("ControlOrMeta+v")
    data = json.loads(gm("[name=pasted]").input_value())["data"]
    assert data["externalUrl"] == f"{demo.url}characters/mio/"
    gm.follow("#start-draft")
    expect(gm("#making")).to_be_visible()
    expect(gm(".sheet")).to_contain_text("Deep Dive")
