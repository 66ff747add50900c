"""Sending a line of chat, and reading it as another member."""

from campaigns.journal import log
from campaigns.journal.wording import plain, word
from campaigns.models import Entry
from tests.buttons import accepted


def send(who, text, **options):
    return who.press("say", text=text, **{"tab": "main", **options})


def last_key():
    return Entry.objects.exclude(tab="records").last().key


def heard(who):
    return [" / ".join(plain(word(each)) for each in line.events) for line in spoken(who.member)]


def palette(cast):
    response = cast.owner.get(cast.owner.url("palette"), {"speaker": "aya"})
    return [line for _heading, lines in response.context["sections"] for line in lines]


def spoken(member):
    """The spoken lines that this member may read, oldest first."""
    lines = log.lines_for(log.table_log(member.campaign), member.viewer)
    return [line for line in lines if line.speaker]


def say(who, text, tab="main", **options):
    """Send a line that must be accepted, and give its entry."""
    accepted(send(who, text, tab=tab, **options))
    return Entry.objects.last()
