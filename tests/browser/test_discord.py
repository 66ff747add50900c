import shutil

import pytest
from playwright.sync_api import expect

from tests import servers
from tests.browser.axe import findings_on
from tests.browser.people import PHONE
from tests.hosting.rigging import once_django_is_set_up, rigged
from tests.tsukiyono.notices.stand_in import TOKEN, WEBHOOK, standing_in

# Sending stays switched off, so if this ever failed to take hold nothing would be sent at all.
TO_THE_STAND_IN = once_django_is_set_up("""
from http.client import HTTPConnection
from tsukiyono.notices import discord
discord.connect = lambda: HTTPConnection("127.0.0.1", {port}, timeout=10)
""")


@pytest.fixture
def stand_in():
    with standing_in() as server, rigged(TO_THE_STAND_IN.format(port=server.server_port)):
        yield server


@pytest.mark.thorough
def test_a_gm_pastes_a_webhook_and_hears_when_it_fails(person, demo_data, stand_in, tmp_path):
    with servers.running("demo", shutil.copytree(demo_data, tmp_path / "data")) as server:
        gm = person(device=PHONE)
        gm.sign_in(server.links[0])
        dashboard = gm.page.url + "dashboard/"
        gm.visit(dashboard)
        gm.follow("a[href$='/discord/']")

        gm.open("#paste-webhook")
        gm.fill(address=f"{WEBHOOK}/slack")
        gm("#dialog [name=address]").press("Enter")
        expect(gm("#dialog .error")).to_be_visible()
        expect(gm("#dialog [name=address]")).to_have_value(f"{WEBHOOK}/slack")
        assert TOKEN not in gm.stored()
        gm.submit(address=f" {WEBHOOK} ")
        gm.open("#choose-notices")
        gm.submit(recap=False)
        expect(gm("#notice-recap .tag")).to_have_text("off")

        gm.tap("#send-trial")
        expect(gm("#trial-state")).to_contain_text("Arrived in Discord")
        assert len(stand_in.heard) == 1
        assert findings_on(gm.page) == []
        gm.shoot("discord", whole=True)

        watching = gm.another_tab()
        watching.visit(dashboard)
        stand_in.will_answer(404)
        gm.tap("#send-trial")
        expect(watching("#discord-trouble")).to_contain_text("Notices have stopped.")
        assert TOKEN not in gm.page.content() + gm.stored() + "".join(gm.frames) + server.output
        gm.context.close()
