"""The demo campaign, played over HTTP by its GM."""

from tests.faults.remote import accepted


def start_the_middle(gm, *keys):
    accepted(gm.submit("start", characters=keys))
    accepted(gm.submit("phase", "middle"))


def wait_a_scene(gm):
    """Whoever is due waits."""
    gm.tap("[id^=do-][id$=-wait]")


def handout_keys(gm):
    return [each["data-handout"] for each in gm.page("table").select(".handouts [data-handout]")]
