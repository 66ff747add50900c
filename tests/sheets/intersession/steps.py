"""Aya's intersession, through its page."""

from campaigns.journal.acts import Act
from sheets.intersession import commands as intersessions
from sheets.models import Intersession
from tests.buttons import reads

PAGE = ("intersession", "aya")


def begin(cast, months=0, **traits):
    """Change these traits of Aya's, then open her intersession."""
    for key, values in traits.items():
        cast.gm.do(Act.update, cast.character("aya").traits.get(item__key=key), **values)
    cast.gm.do(intersessions.open_intersessions, [cast.character("aya")], months)


def version():
    return Intersession.objects.get(is_open=True).basket_version


def wish(cast, purchases):
    return cast.owner.press("basket-add", "aya", version=version(), purchases=purchases)


def confirm(browser):
    return browser.submit("intersession-confirm", "aya")


def shows(cast, selector):
    return reads(cast.owner, selector, PAGE)


def ledger(cast):
    """Aya's lines after her starting XP and her first award."""
    lines = cast.character("aya").ledger.all()
    return [(line.code, line.amount, line.reason) for line in lines][2:]
