import pytest
from playwright.sync_api import expect

from tests.media import photo


@pytest.mark.thorough
def test_a_newcomer_makes_a_character_on_a_phone_and_the_dashboard_follows(demo):
    gm, newcomer = demo.gm, demo.mio
    gm.visit(f"{demo.url}dashboard/")
    newcomer.visit(f"{demo.url}characters/")
    newcomer.follow("a[href$='/new-character/']")
    newcomer("[name=name]").fill("Sora")
    newcomer.shoot("creation-name")
    newcomer.follow("main button.primary")

    newcomer(".choice").nth(1).click()
    expect(newcomer(".choice:has(:checked) .week")).to_be_visible()
    newcomer.shoot("creation-job")
    newcomer.follow("#next")
    for step in ("home", "abilities", "skills", "connections", "elements"):
        newcomer.follow("#roll")
        if step == "skills":
            roll_over_a_pick_and_reload(newcomer)
            overspend_and_take_it_back(newcomer)
        newcomer.shoot(f"creation-{step}")
        newcomer.follow("#next")

    expect(newcomer("#making .tag.good")).to_have_count(
        7 - (newcomer("#making", has_text="ability 2/3").count())
    )
    newcomer.open("#sheet-look")
    newcomer("#sheet-portrait").click()
    newcomer.attach("picture", photo("me.jpg", (900, 600)))
    newcomer.submit()
    newcomer.tap("#submit")
    newcomer.shoot("creation-review")

    expect(gm("#needs")).to_contain_text("Sora")
    expect(gm("#needs .token image")).to_be_visible()
    gm.open("#needs button.primary")
    gm.submit(xp="１０", intersession=True)
    expect(newcomer(".figures .xp dd")).to_have_text("30")
    expect(newcomer("#sheet-ability-wits")).to_have_count(0)
    expect(gm("#needs")).to_contain_text("Sora has not finished")
    gm.open("#plan")
    gm.submit(planned_for="2097-01-09")
    gm.shoot("dashboard", whole=True)


def roll_over_a_pick_and_reload(person):
    def picks():
        return person(".list :checked").evaluate_all("all => all.map(e => e.name + e.value)")

    person(".list li").last.locator("[value='1']").check()
    person.follow("#roll")
    rolled = picks()
    person.page.reload()
    assert picks() == rolled
    with person.page.expect_navigation(url="**/connection/"):
        person(".list :checked").first.press("Enter")
    person.page.go_back()
    assert picks() == rolled
    expect(person("#budget .good")).to_have_count(2)


def overspend_and_take_it_back(person):
    last = person(".list li").last
    last.locator("[value='1']").check()
    expect(person("#budget .bad")).to_have_count(2)
    last.locator("[value='0']").check()
    expect(person("#budget .bad")).to_have_count(0)


@pytest.mark.thorough
def test_a_sheet_prints_on_one_page_of_a4_without_its_private_notes(demo):
    player = demo.chizuru
    player.visit(f"{demo.url}characters/chizuru/")
    player.open("#sheet-part-notes")
    player.submit(notes="I am the mole")
    expect(player("text=I am the mole")).to_be_visible()

    player.page.emulate_media(media="print")
    pdf = player.page.pdf(prefer_css_page_size=True)

    expect(player("text=I am the mole")).to_be_hidden()
    expect(player(".week")).to_be_visible()
    assert pdf.count(b"/Type /Page\n") == 1
