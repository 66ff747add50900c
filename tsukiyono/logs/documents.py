"""HTML files that stand alone: their styles and portraits are inside them, and no script."""

import re
from base64 import b64encode
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import groupby
from typing import Any

from django.conf import settings
from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import get_language

from campaigns import faces
from campaigns.log import Line, Speaker
from campaigns.models import Blob, Tab, Upload
from campaigns.wording import word
from tsukiyono.logs.selection import Selection
from tsukiyono.logs.text import remarks

STYLESHEETS = ("base", "components", "log", "sheet", "recap", "document")


class Document:
    """Draws the parts of one file, and then the file, with the portraits that they showed."""

    def __init__(self, selection: Selection) -> None:
        self.selection = selection
        self._faces: dict[Speaker, SafeString] = {}
        self._logs: list[bytes] = []
        self._tab_names = {tab.value: str(tab.label) for tab in Tab}

    def face(self, speaker: Speaker) -> SafeString:
        if speaker not in self._faces:
            self._faces[speaker] = _face(speaker)
        return self._faces[speaker]

    def log(self, lines: Iterable[Line]) -> SafeString:
        """A stand-in for a template to place, which `render` replaces with the lines.

        A template would be slow at them, and would copy them over and over, at four bytes a
        character once any has an emoji.
        """
        self._logs.append(b"\n".join(item.encode() for item in self._items(lines)))
        return format_html('<ol class="log"><!--log {}--></ol>', len(self._logs) - 1)

    def _items(self, lines: Iterable[Line]) -> Iterator[SafeString]:
        zone = timezone.get_current_timezone()
        for day, of_the_day in groupby(lines, lambda line: line.at.astimezone(zone).date()):
            yield format_html('<li class="day">{}</li>', date_format(day))
            for line in of_the_day:
                yield self._line(line, f"{line.at.astimezone(zone):%H:%M}")

    def _line(self, line: Line, time: str) -> SafeString:
        styles = {"spoken": line.speaker, "secret": line.secret, "undone": line.undone}
        tab = [] if line.tab == Tab.MAIN else [self._tab_names[line.tab]]
        said = [format_html('<p class="e-{}">{}</p>', e.code, word(e)) for e in line.events]
        if line.reason:
            said.append(format_html('<p class="reason text">{}</p>', line.reason))
        return format_html(
            '<li class="line in-{} {}">{}<p class="by">{} <time>{}</time>{}</p>{}</li>',
            line.tab,
            " ".join(style for style, applies in styles.items() if applies),
            self.face(line.speaker) if line.speaker else "",
            _byline(line),
            time,
            format_html_join("", ' <span class="tag">{}</span>', zip([*tab, *remarks(line)])),
            SafeString("".join(said)),
        )

    def render(self, template: str, **context: Any) -> bytes:
        frame = {
            "campaign": self.selection.campaign,
            "selection": self.selection,
            "language": get_language(),
            "styles": _styles(),
            "portraits": self._portraits(),
        }
        html = render_to_string(template, frame | context).encode()
        return re.sub(rb"<!--log (\d+)-->", lambda stand_in: self._logs[int(stand_in[1])], html)

    def _portraits(self) -> dict[str, str]:
        blobs = Blob.objects.select_related("upload").filter(
            upload__campaign=self.selection.campaign,
            upload__purpose=Upload.Purpose.PORTRAIT,
            upload__key__in={speaker.portrait for speaker in self._faces},
        )
        return {b.upload.key: _data_url(b.upload.content_type, bytes(b.content)) for b in blobs}


def _byline(line: Line) -> str:
    if line.speaker is None:
        return line.author
    author = line.author if line.author != line.speaker.name else ""
    return format_html("<b>{}</b> {}", line.speaker.name, author)


def _face(speaker: Speaker) -> SafeString:
    if not speaker.portrait:
        return faces.disc(speaker.name, speaker.colour)
    return format_html(
        '<svg class="token" viewBox="0 0 40 40" aria-hidden="true">'
        '<circle cx="20" cy="20" r="19.5" fill="{}"/><use href="#portrait-{}"/></svg>',
        speaker.colour,
        speaker.portrait,
    )


@cache
def _styles() -> SafeString:
    """The site's own, so that a line or a sheet looks in a file as it does on a page."""
    static = settings.ASSETS / "static"
    screen = "".join((static / f"css/{name}.css").read_text("utf-8") for name in STYLESHEETS)
    paper = (static / "css/print.css").read_text("utf-8")
    town = _data_url("image/svg+xml", (static / "img/town.svg").read_bytes())
    return SafeString(f"{screen.replace('../img/town.svg', town)}@media print {{\n{paper}}}")


def _data_url(content_type: str, content: bytes) -> str:
    return f"data:{content_type};base64,{b64encode(content).decode()}"
