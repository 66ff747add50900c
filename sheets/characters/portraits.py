"""A portrait is kept while a character has it, or a line of the log was spoken with it."""

from campaigns.models import Entry, Upload
from sheets.models import Character


def is_shown(portrait: Upload) -> bool:
    return Character.objects.filter(portrait=portrait).exists() or is_in_the_log(portrait)


def is_in_the_log(portrait: Upload) -> bool:
    lines = Entry.objects.filter(campaign=portrait.campaign_id, events__icontains=portrait.key)
    return lines.exists()
