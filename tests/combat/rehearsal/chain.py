"""Follows a rehearsal's chain of requests, as htmx would."""

from tests.cast import soup


def begin(gm, scenario, *pcs):
    return soup(gm.get(gm.url("rehearsal-batch", scenario), {"pcs": pcs}))


def carry_on(gm, page):
    return soup(gm.get(page.select_one("[hx-get]")["hx-get"]))


def rehearse(gm, scenario, *pcs):
    page = begin(gm, scenario, *pcs)
    while page.progress:
        page = carry_on(gm, page)
    return page
