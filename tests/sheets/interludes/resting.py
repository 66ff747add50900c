"""A confirmed intersession, and Aya's diary of it."""

from sheets.characters.commands import change_sheet
from sheets.rules.marks import Mark, mark

WORDS = "｜月夜《つきよ》に <b>lanterns</b>"


def rest(cast):
    """Aya has grown a skill and lost her job, and nothing has happened to Ren."""
    cast.start()
    cast.gm.do(change_sheet, cast.character("aya"), lambda it: mark(it, "office", Mark.MINUS))
    cast.gm.submit("sheet-part", "aya", "notes", notes="A spy")
    cast.end(xp=90)
    cast.buy("aya", "grow:blade", "buy_box")
    cast.owner.submit("intersession-confirm", "aya")
    cast.confirm("ren")


def key(cast, who="aya"):
    return cast.character(who).intersessions.last().key


def write(cast, text=WORDS):
    return cast.owner.submit("diary-write", "aya", key(cast), text=text)
