"""A selection of the journal as a file."""

import re
from collections.abc import Iterator
from enum import StrEnum

from django.http import HttpResponse
from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.html import escape, format_html
from django.utils.http import content_disposition_header
from django.utils.safestring import SafeString
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from campaigns.log import Line, Speaker
from campaigns.models import Tab
from tsukiyono.logs.documents import Document
from tsukiyono.logs.selection import Selection
from tsukiyono.logs.text import with_remarks

CCFOLIA_TABS: dict[str, str] = {Tab.CHATTER: "other"}
CCFOLIA_GREY = "#888888"
# Readers of the format go by this layout, to the space.
CCFOLIA_LINE = """\
<p style="color:{};">
  <span> [{}]</span>
  <span>{}</span> :
  <span>
    {}
  </span>
</p>
"""

# What a file system refuses, and what would disguise a name by turning it right to left.
UNFIT_FOR_A_NAME = re.compile(r'[\s\x00-\x1f\x7f-\x9f\\/:*?"<>|\u202a-\u202e\u2066-\u2069]+')
LONGEST_NAME = 45  # Of the campaign's, as 255 bytes have to hold the whole file name.


class Format(StrEnum):
    HTML = "html"
    TEXT = "text"
    CCFOLIA = "ccfolia"


def export(selection: Selection, shape: Format) -> HttpResponse:
    if shape is Format.TEXT:
        return download(selection, "".join(as_text(selection)), ".txt", "text/plain")
    if shape is Format.CCFOLIA:
        return download(selection, as_ccfolia(selection), " ccfolia.html")
    return download(selection, as_html(selection), ".html")


def download(
    selection: Selection, content: str | bytes, ending: str, content_type: str = "text/html"
) -> HttpResponse:
    response = HttpResponse(content, content_type=f"{content_type}; charset=utf-8")
    name = _file_name(selection) + ending
    response["Content-Disposition"] = str(content_disposition_header(True, name))
    return response


def _file_name(selection: Selection) -> str:
    parts = [selection.campaign.name[:LONGEST_NAME]]
    if selection.game_session:
        parts.append(_("Session {number}").format(number=selection.game_session.number))
    if selection.is_players_view:
        parts.append(_("Players' view"))
    return UNFIT_FOR_A_NAME.sub(" ", " ".join(parts)).strip(" .") or _("Journal")


def as_html(selection: Selection) -> bytes:
    document = Document(selection)
    sections = selection.sections(selection.entries)
    logs = [(each.title, each.game_session, document.log(each.lines)) for each in sections]
    return document.render("logs/export.html", logs=logs)


def as_text(selection: Selection) -> Iterator[str]:
    zone, tab_names = timezone.get_current_timezone(), {tab.value: str(tab.label) for tab in Tab}
    yield f"{selection.campaign.name}\n"
    yield _("Times are in the zone %(zone)s.") % {"zone": zone} + "\n"
    for section in selection.sections(selection.entries):
        yield f"\n== {section.title} ==\n\n"
        for line in section.lines:
            text = _byline(line) + with_remarks(line, "\n")
            # Indented, so that nothing typed can pass for a line of its own.
            indented = "\n    ".join(text.splitlines())
            yield f"{line.at.astimezone(zone):%Y-%m-%d %H:%M} [{tab_names[line.tab]}] {indented}\n"


def _byline(line: Line) -> str:
    if line.speaker is None:
        return "* "
    name = line.speaker.name
    return f"{name}: " if name == line.author else f"{name} ({line.author}): "


def as_ccfolia(selection: Selection) -> str:
    lines = SafeString("".join(map(_ccfolia_line, selection.lines(selection.entries))))
    return render_to_string("logs/ccfolia.html", {"language": get_language(), "lines": lines})


def _ccfolia_line(line: Line) -> str:
    speaker = line.speaker or Speaker("system")
    text = with_remarks(line, " " if line.speaker else "\n")
    return format_html(
        CCFOLIA_LINE,
        speaker.colour or CCFOLIA_GREY,
        CCFOLIA_TABS.get(line.tab, line.tab),
        " ".join(speaker.name.splitlines()),
        SafeString("<br>".join(escape(text).splitlines())),
    )
