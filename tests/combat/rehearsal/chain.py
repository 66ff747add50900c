"""Follows a rehearsal's chain of requests, as htmx would."""

from tests.cast import soup


def begin(gm, scenario, *pcs, chain="rehearsal-batch", **typed):
    return soup(gm.get(gm.url(chain, scenario), {"pcs": pcs, **typed}))


def carry_on(gm, page):
    return soup(gm.get(page.select_one("[hx-get]")["hx-get"]))


def rehearse(gm, scenario, *pcs, **options):
    page = begin(gm, scenario, *pcs, **options)
    while page.progress:
        page = carry_on(gm, page)
    return page
