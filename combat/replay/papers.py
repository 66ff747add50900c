"""A game session's trailer and handouts, with only the words that its table was shown.

The shelf has whatever a GM has written in them since. A replay neither tells that, nor keeps what
the GM has taken out, so it has the sentences that stood at the end and stand still.
"""

import re
from collections import defaultdict
from typing import NamedTuple

from django.utils.translation import gettext as _

from campaigns.journal.portable import Values
from campaigns.models import Upload
from campaigns.rules.audiences import Viewer
from combat.models import Handout, Table
from combat.stage.shelf.contents import shelved
from combat.stage.shelf.history import REWRITINGS, changes_of

_SENTENCE = re.compile(r".+?(?:[。！？]+[」』）]*|[.!?](?= )|$)\s*", re.MULTILINE)


class Paper(NamedTuple):
    key: str
    was_called: str  # For finding it, and never shown.
    name: str
    text: str
    picture: Upload | None


def papers_of(table: Table, viewer: Viewer) -> tuple[str, list[Paper]]:
    """The trailer, and the handouts that this reader has on the shelf."""
    copy = table.scenario
    rows = copy.handouts.select_related("picture").prefetch_related("readers__member")
    handouts = [each.handout for each in shelved(rows, viewer)]
    then = _at_the_end(table, [copy.key, *(each.key for each in handouts)])
    trailer = still_standing(then[copy.key].get("summary", copy.summary), copy.summary)
    return trailer, [_paper(each, then[each.key]) for each in handouts]


def still_standing(then: str, now: str) -> str:
    if now == then:
        return now
    return "".join(each for each in _SENTENCE.findall(now) if each.strip() in then).strip()


def _paper(now: Handout, then: Values) -> Paper:
    is_same_picture = now.picture and now.picture.key == then.get("picture", now.picture.key)
    text = still_standing(then.get("text", now.text), now.text)
    was_called = then.get("name", now.name)
    name = now.name if now.name in was_called else _("Untitled")
    return Paper(now.key, was_called, name, text, now.picture if is_same_picture else None)


def _at_the_end(table: Table, keys: list[str]) -> dict[str, Values]:
    """By row, what each field held that has been edited since."""
    then: dict[str, Values] = defaultdict(dict)
    if ended_at := table.game_session.ended_at:
        edits = changes_of(table.campaign, REWRITINGS, keys).filter(entry__at__gt=ended_at)
        for record, before in edits.reverse().values_list("record", "before"):
            then[record] |= before or {}
    return then
