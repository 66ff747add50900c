"""Finds the members' names that people typed into the public story, for a GM to judge."""

import json
import re
from collections.abc import Iterator
from typing import NamedTuple

from campaigns.journal.wording import plain
from campaigns.models import GameSession, Member
from campaigns.models.campaigns import ROLE_NAMES
from combat.memory.words import loosely
from tsukiyono.sharing.screenings import Screening

_BREAK = re.compile(r"</(?:p|h2)>|\n|(?<=[。！？])(?![」』）])|(?<=[.!?]) ")
_INITIAL = re.compile(r"<text\b.*?</text>")  # On the face of someone with no art.


class Passage(NamedTuple):
    text: str
    line: str  # The key of the first entry that shows it, if any does.


class Mention(NamedTuple):
    name: str
    passages: list[Passage]


def mentions_in(session: GameSession, screening: Screening) -> list[Mention]:
    lines = dict.fromkeys((session.campaign.name, str(session)), "")
    for text, line in _sentences(screening):
        lines.setdefault(text, line)
    passages = [(loosely(text), Passage(text, line)) for text, line in lines.items()]
    mentions = (
        Mention(name, [passage for text, passage in passages if pattern.search(text)])
        for name, pattern in _names(session).items()
    )
    return [each for each in mentions if each.passages]


def _names(session: GameSession) -> dict[str, re.Pattern[str]]:
    """Al is not in "also". Many a GM goes by "GM", which gives nothing away."""
    names = Member.objects.filter(campaign=session.campaign).values_list("name", flat=True)
    roles = {loosely(str(each)) for each in ROLE_NAMES.values()}
    return {
        name: re.compile(f"(?<![a-z]){re.escape(loose)}(?![a-z])")
        for name in names
        if (loose := loosely(name)) not in roles
    }


def _sentences(screening: Screening) -> Iterator[tuple[str, str]]:
    for number in range(screening.contents.spools):
        spool = json.loads(screening.spool(number))
        shown = {
            step[piece]: step["key"]
            for step in reversed(spool["steps"])
            for piece in ("set", "handout", "line")
        }
        for piece, line in reversed(shown.items()):
            for html in _BREAK.split(_INITIAL.sub("", spool["pieces"][piece])):
                yield plain(html).strip(), line
