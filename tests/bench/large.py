"""Grows the starter campaign into a club's after many years."""

import random
import wave
from io import BytesIO

from campaigns.journal.acts import acting
from campaigns.media.uploads import MEGABYTE, Media, store_upload
from campaigns.models import Change, Entry, Member, Upload
from campaigns.models.columns import new_key
from combat.chat.commands import say
from combat.table.commands import staging
from sheets import models as sheets
from tests.bench.clients import TALK

LINES, PCS, ENTRIES, UPLOAD_MEGABYTES = 200_000, 40, 500, 199
TUNE_MEGABYTES = 19.9
ON_A_SHEET = (sheets.Score, sheets.Trait, sheets.Element, sheets.PowerBox, sheets.Granted)
CHANGE = ("model", "record", "subject", "before", "after")


def grow(campaign, scale):
    """Five of its PCs are at the table. The scale shrinks its log and its uploads."""
    gm = Member.objects.filter(campaign=campaign).first()
    characters = list(sheets.Character.objects.filter(campaign=campaign))
    for number in range(len(characters), PCS):
        newest = _copy_character(characters[number % len(characters)], f"PC {number}")
    with acting(gm) as act:
        staging.seat(act, newest)
    _fill_catalogue(campaign)
    _upload_music(gm, int(UPLOAD_MEGABYTES * scale * MEGABYTE))
    _lengthen_log(gm, int(LINES * scale))


def _copy(row, **values):
    fields = {field.attname: getattr(row, field.attname) for field in row._meta.fields}
    return type(row)(**fields | {"id": None, "key": new_key()} | values)


def _copy_character(original, name):
    (character := _copy(original, name=name)).save()
    _copy(original.connection, key=character.key, name=name, pc_id=character.pk).save()
    for model in (*ON_A_SHEET, sheets.XpLine):
        rows = model.objects.filter(character=original)
        model.objects.bulk_create(_copy(row, character_id=character.pk) for row in rows)
    return character


def _fill_catalogue(campaign):
    items = sheets.Item.objects.filter(campaign=campaign, pc=None)
    kinds = list(items.filter(kind__in=("skill", "community", "connection")))
    sheets.Item.objects.bulk_create(
        _copy(kinds[number % len(kinds)], name=f"Entry {number}")
        for number in range(items.count(), ENTRIES)
    )


def _upload_music(gm, total):
    most, noise = int(TUNE_MEGABYTES * MEGABYTE), random.Random(0)
    for start in range(0, total, most):
        with wave.open(file := BytesIO(), "wb") as tune:
            tune.setparams((1, 1, 8000, 0, "NONE", ""))
            tune.writeframes(noise.randbytes(min(most, total - start)))
        with acting(gm) as act:
            store_upload(act, Media(file.getvalue(), "audio/wav"), Upload.Purpose.MUSIC, "Noise")


def _lengthen_log(gm, lines):
    """Talk, a roll and an action, turn about. Each action has the changes of a real one."""
    entries, noise = Entry.objects.filter(campaign=gm.campaign), random.Random(0)
    action = entries.filter(tab="main", changes__model="combat.table").last()
    changes = list(action.changes.all()[:2])
    for text in (TALK, "2D6+3 目星"):
        with acting(gm) as act:
            say(act, text)
    roll, talk = entries.reverse()[:2]
    likes = (talk, roll, action)
    for start in range(roll.number + 1, lines + 1, 3000):
        made = [
            _copy(likes[number % 3], number=number, revision=number)
            for number in range(start, min(start + 3000, lines + 1))
        ]
        for entry in made:
            if entry.events is talk.events:
                said = {"text": "".join(noise.sample(TALK, len(TALK)))}
                entry.events = [talk.events[0], talk.events[1] | {"values": said}]
        Entry.objects.bulk_create(made)
        Change.objects.bulk_create(
            Change(entry=entry, **{name: getattr(each, name) for name in CHANGE})
            for entry in made
            if entry.events is action.events
            for each in changes
        )
