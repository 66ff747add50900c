"""The demo campaign, played over HTTP by its GM."""

import json

from tests.faults.remote import accepted


def start_the_middle(gm, *keys):
    accepted(gm.submit("start", characters=keys))
    accepted(gm.submit("phase", "middle"))


def wait_a_scene(gm):
    """Whoever is due waits."""
    button = gm.page("table").select_one("[id^=do-][id$=-wait]")
    return gm.request(button["hx-post"], json.loads(button.get("hx-vals", "{}")))
