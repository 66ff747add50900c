"""A GM with a script, pressing what the table's page offers."""

from campaigns.journal.acts import Act
from tests.buttons import accepted, reads, tap
from tests.cast import form_data, soup

NEXT, BACK, SKIP = "#script-next", "#script-back", "#script-skip"


def write(cast, text):
    cast.gm.do(Act.update, cast.table_row.scenario, script=text)


def begin(cast, text, *, in_the_middle=False):
    cast.start_middle() if in_the_middle else cast.start()
    write(cast, text)


def press(cast, *selectors):
    for selector in selectors or [NEXT]:
        tap(cast.gm, selector)


def play(cast, steps):
    press(cast, *[NEXT] * steps)


def coming(cast):
    return reads(cast.gm, ".prompter .upcoming > span")


def told(cast):
    """The main tab, as a player reads it."""
    return reads(cast.owner, "#log-main p[class^=e-]")


def offered(cast):
    return [each.get_text() for each in cast.gm.page("table").select(".cue-offer b")]


def why_barred(cast):
    return cast.gm.page("table").select_one(NEXT).get("title")


def through_its_dialog(cast, selector, **typed):
    url = cast.gm.page("table").select_one(selector)["hx-get"]
    accepted(cast.gm.post(url, form_data(soup(cast.gm.get(url))) | typed))
