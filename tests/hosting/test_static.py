"""A page names its scripts by their content, so an upgrade never runs old ones from a cache."""

import re

from tests.hosting.clients import Visitor


def test_the_scripts_of_a_page_are_served_under_a_digest(home):
    page = home.gm.request("GET", home.table).content.decode()
    script = re.search(r'"(/static/[0-9a-f]{10}/js/)main.js"', page)

    assert b"export" in Visitor(home.port).request("GET", f"{script[1]}socket.js").content
