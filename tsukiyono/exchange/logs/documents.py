"""HTML files that stand alone: their styles and pictures are inside them, and no script."""

import re
from base64 import b64encode
from collections.abc import Hashable, Iterable, Iterator
from contextlib import suppress
from functools import cache
from html import escape
from itertools import count, groupby
from typing import Any

from django.conf import settings
from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from campaigns.journal.log import LogLine
from campaigns.journal.speakers import Speaker
from campaigns.journal.wording import word
from campaigns.media.uploads import read_in_parts
from campaigns.models import Blob, Tab, Upload
from combat.stage.art import embedding
from tsukiyono.exchange.logs.selection import Selection
from tsukiyono.exchange.logs.text import remarks

STYLESHEETS = (
    *("base", "components", "log", "sheet", "recap"),
    *("shelf", "pc-handouts", "whos-who", "document"),
)
STAND_IN = re.compile(r"<!--later (\d+)-->")
PICTURE_PART = 3 * 64 * 1024  # In threes, as Base64 takes them.


class Document:
    """Draws one file a piece at a time, so that a campaign of any size takes little memory."""

    def __init__(self, selection: Selection) -> None:
        self.selection = selection
        self._faces: dict[Speaker, SafeString] = {}
        self._looks: dict[Hashable, tuple[str, str]] = {}
        self._pictures: set[str] = set()
        self._later: dict[int, Iterable[str]] = {}
        self._numbers = count()

    def render(self, template: str, **context: Any) -> Iterator[str]:
        portraits = self.later(self._portraits())  # They come last, when all who spoke are known.
        frame = {"language": get_language(), "styles": _styles(), "portraits": portraits}
        return self.part(template, selection=self.selection, **frame, **context)

    def part(self, template: str, **context: Any) -> Iterator[str]:
        frame = {"campaign": self.selection.campaign, "document": self}
        start, *rest = STAND_IN.split(render_to_string(template, frame | context))
        yield start
        for number, html in zip(rest[::2], rest[1::2], strict=True):
            yield from self._later.pop(int(number))
            yield html

    def later(self, pieces: Iterable[str]) -> SafeString:
        """A stand-in for a template to place. The HTML is not made until the file gets there."""
        number = next(self._numbers)
        self._later[number] = pieces
        return format_html("<!--later {}-->", number)

    def face(self, speaker: Speaker) -> SafeString:
        if speaker not in self._faces:
            self._faces[speaker] = embedding.face(speaker)
        return self._faces[speaker]

    def picture(self, upload: Upload, name: str) -> SafeString:
        """Each is in the file once, however many game sessions showed it."""
        if upload.key in self._pictures:
            again = _("The picture is further up.")
            return format_html('<p><a href="#picture-{}">{}</a></p>', upload.key, again)
        self._pictures.add(upload.key)
        url, alt = self.later(_data_url(upload)), name or _("Picture")
        return format_html('<img id="picture-{}" alt="{}" src="{}">', upload.key, alt, url)

    def log(self, lines: Iterable[LogLine]) -> SafeString:
        """Not by a template, which would be slow at so many."""
        return format_html('<ol class="log">{}</ol>', self.later(self._items(lines)))

    def _items(self, lines: Iterable[LogLine]) -> Iterator[str]:
        zone = timezone.get_current_timezone()
        for day, of_the_day in groupby(lines, lambda line: line.at.astimezone(zone).date()):
            yield format_html('<li class="day">{}</li>', date_format(day))
            for line in of_the_day:
                yield self._line(line, f"{line.at.astimezone(zone):%H:%M}")

    def _line(self, line: LogLine, time: str) -> str:
        """Most lines look like an earlier one but for their time and words."""
        look = (line.tab, line.speaker, line.author, line.whispered_to, line.secret, line.undone)
        if look not in self._looks:
            self._looks[look] = self._around_the_time(line)
        start, tags = self._looks[look]
        said = [f'<p class="e-{escape(event.code)}">{word(event)}</p>' for event in line.events]
        if line.reason:
            said.append(f'<p class="reason text">{escape(line.reason)}</p>')
        return f"{start} <time>{time}</time>{tags}</p>{''.join(said)}</li>\n"

    def _around_the_time(self, line: LogLine) -> tuple[str, str]:
        is_spoken = line.speaker and not line.speaker.narrates
        styles = {
            "spoken": is_spoken,
            "narration": line.speaker and not is_spoken,
            "secret": line.secret,
            "undone": line.undone,
        }
        start = format_html(
            '<li class="line in-{} {}">{}<p class="by">{}',
            line.tab,
            " ".join(style for style, applies in styles.items() if applies),
            self.face(line.speaker) if line.speaker and is_spoken else "",
            _byline(line),
        )
        tags = [*([] if line.tab == Tab.MAIN else [Tab(line.tab).label]), *remarks(line)]
        return start, format_html_join("", ' <span class="tag">{}</span>', zip(tags))

    def _portraits(self) -> Iterator[str]:
        yield from embedding.definitions(self.selection.campaign, self._faces, _data_url)


def _byline(line: LogLine) -> str:
    if line.speaker is None or line.speaker.narrates:
        return line.author
    author = line.author if line.author != line.speaker.name else ""
    return format_html("<b>{}</b> {}", line.speaker.name, author)


@cache
def _styles() -> SafeString:
    """The site's own, so that a line or a sheet looks in a file as it does on a page."""
    static = settings.ASSETS / "static"
    screen = "".join((static / f"css/{name}.css").read_text("utf-8") for name in STYLESHEETS)
    paper = (static / "css/print.css").read_text("utf-8")
    town = "data:image/svg+xml;base64," + b64encode((static / "img/town.svg").read_bytes()).decode()
    return SafeString(f"{screen.replace('../img/town.svg', town)}@media print {{\n{paper}}}")


def _data_url(upload: Upload) -> Iterator[str]:
    yield format_html("data:{};base64,", upload.content_type)
    with suppress(Blob.DoesNotExist):  # It has been deleted since the file was begun.
        for part in read_in_parts(upload, PICTURE_PART):
            yield b64encode(part).decode()
