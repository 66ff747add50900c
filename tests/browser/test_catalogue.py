"""A GM builds a small catalogue from nothing, while a player on a phone watches it grow."""

import pytest
from playwright.sync_api import expect

from tests.browser.people import PHONE
from tests.servers import running


@pytest.mark.thorough
def test_a_catalogue_is_built_from_an_empty_campaign(person, tmp_path):
    gm, player = person(), person("ja", PHONE)
    with running("serve", tmp_path / "data") as server:
        gm.sign_in(server.links[0], name="Tomoe")
        gm.follow("a[href='/new/']")
        gm("[name=name]").fill("Blank")
        gm("[name=starter]").uncheck()
        gm.follow("main button.primary")
        player.sign_in(gm(".invite code").inner_text(), name="Haru")
        for each in (gm, player):
            each.follow("nav a[href$='/catalogue/']")
            expect(each(".empty")).to_have_count(2)

        build_a_job(gm)
        expect(player("#map-job a b")).to_have_text(["Manager", "Clerk", "Temp"])
        player.shoot("catalogue-map-phone", whole=True)
        player.follow("#map-job a:has-text('Clerk')")
        expect(player("#week")).to_contain_text("Desk")
        expect(player("#routes-up")).to_contain_text("Office 5以上")

        gm.follow(".catalogue-tabs a:text('Communities')")
        gm.open("[aria-label='Edit: Office']")
        gm.submit(name="Head office")
        expect(player("#grants")).to_contain_text("Head office")
        player.shoot("catalogue-outline-phone", whole=True)
        for each in (gm, player):
            each.context.close()


def build_a_job(gm):
    gm.open("#add-job")
    gm.fill(name="Clerk", whereabouts="Third floor")
    gm.follow("#dialog button.primary")
    gm.open("#edit-week")
    gm.submit(cell_0_0="Desk")
    gm.open("#add-grant")
    gm.submit(community_new="Office", levels="３")
    gm.open("#add-down")
    gm.submit(target_new="Temp")

    gm.open("#add-up")
    gm.fill(target_new="Manager")
    gm("#dialog button.primary").click()
    expect(gm("#dialog [data-notices]")).to_contain_text("at least one condition")
    gm.forgive("409")
    gm.submit(item="Office", at_least=5)
    gm.open("#routes-up [id^=add-condition]")
    gm.fill(item_new="Paperwork", item_kind="skill")
    gm.shoot("catalogue-condition")
    gm.submit()
    expect(gm("#routes-up")).to_contain_text("Paperwork 1 or more")
