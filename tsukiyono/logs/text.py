"""A line of the log as plain text."""

from django.utils.translation import gettext as _

from campaigns.log import Line
from campaigns.wording import plain, word


def sentences(line: Line) -> list[str]:
    said = [plain(word(event)).strip() for event in line.events]
    return [*said, line.reason] if line.reason else said


def remarks(line: Line) -> list[str]:
    """What a page shows by style: for whose eyes the line was, and whether it stands."""
    undone = [_("Undone")] if line.undone else []
    if line.whispered_to:
        return [_("Whisper to %(name)s") % {"name": line.whispered_to}, *undone]
    return [_("Secret"), *undone] if line.secret else undone


def with_remarks(line: Line, separator: str) -> str:
    return "".join(f"[{each}] " for each in remarks(line)) + separator.join(sentences(line))
