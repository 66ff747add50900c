"""A damaged or oversized archive changes nothing, and says why."""

import random
from io import BytesIO
from zipfile import ZIP_BZIP2, ZIP_STORED

import pytest
from django.apps import apps
from django.db import transaction

from campaigns.journal.wording import word
from campaigns.media import uploads
from campaigns.models import User
from campaigns.rules.outcomes import Refusal
from tests.cast import soup
from tests.tsukiyono.archive.campaign import full_campaign
from tests.tsukiyono.archive.files import Files, exported, newcomer, upload
from tsukiyono.exchange.archive import limits, media
from tsukiyono.exchange.archive.importing import import_campaign

SVG = b'<svg xmlns="http://www.w3.org/2000/svg"><script>alert(1)</script></svg>'

pytestmark = pytest.mark.django_db


@pytest.fixture(scope="module")
def sound(django_db_setup, django_db_blocker):
    with django_db_blocker.unblock(), transaction.atomic():
        content = exported(full_campaign().gm.member)
        transaction.set_rollback(True)
    return content


@pytest.fixture
def files(sound):
    return Files(sound)


def refusal(content, language="en"):
    """What the page says, once it is certain that nothing has changed."""
    client = newcomer(language)
    response = upload(client, content)
    assert response.status_code == 200
    assert [
        model for model in apps.get_models() if _is_ours(model) and model.objects.exists()
    ] == []
    return soup(response).select_one(".error").get_text()


def _is_ours(model):
    return model._meta.app_label in ("campaigns", "sheets", "combat") and model is not User


def said(code, audience="everyone", **values):
    return [{"code": code, "values": values, "audience": audience}]


@pytest.mark.parametrize(
    ("label", "values", "cause"),
    [
        ("sheets.character", {"colour": "red"}, "colour. Write a colour like"),
        ("sheets.character", {"name": "x" * 41}, "name. Ensure this value has at most 40"),
        ("sheets.character", {"name": None}, "name. This field cannot be null"),
        ("sheets.character", {"name": ["Aya"]}, "fault in name"),
        ("sheets.character", {"name": "\ud800"}, "line 3 of rows/sheets.character.jsonl cannot"),
        ("sheets.character", {"key": "../x"}, "fault in key"),
        ("sheets.character", {"key": "aya"}, "rows/sheets.character.jsonl repeat"),
        ("sheets.character", {"life": 500}, "contradict"),
        ("sheets.character", {"life": 1.5}, "fault in life"),
        ("sheets.character", {"standing": "ghost"}, "not a valid choice"),
        ("sheets.character", {"owner": "nobody"}, "refers to nobody"),
        ("sheets.character", {"campaign": 1}, "no such field"),
        ("campaigns.member", {"user": 1}, "no such field"),
        ("combat.scenario", {"original": "nothing"}, "refers to nothing"),
        ("campaigns.entry", {"at": "2025-01-01T00:00:00"}, "fault in at"),
        ("campaigns.entry", {"at": "0001-01-01T00:00:00+09:00"}, "fault in at"),
        ("campaigns.entry", {"events": {}}, "fault in events"),
        ("campaigns.entry", {"events": said("unheard_of", what=None)}, "fault in events"),
        ("campaigns.entry", {"events": said("said")}, "fault in events"),
        ("campaigns.entry", {"events": said("said", "nobody", text="")}, "fault in events"),
        ("campaigns.entry", {"events": said("spoke", name="A", colour="#z")}, "fault in events"),
        ("campaigns.entry", {"events": said("spoke", name="A", portrait="/")}, "fault in events"),
        ("campaigns.change", {"model": "campaigns.user"}, "fault in model"),
        ("campaigns.change", {"model": "combat.table", "before": {"recap": [1]}}, "in recap"),
        (
            "campaigns.change",
            {"model": "combat.flag", "before": {"held": True}, "after": None},
            "missing",
        ),
        ("sheets.xpline", {"code": "purchase_buy", "values": {}}, "fault in code"),
        ("sheets.trait", {"level": 10_000}, "fault in level"),
        ("sheets.item", {"cost": -1}, "fault in cost"),
        ("sheets.snapshot", {"data": {"format": 2}}, "fault in data"),
        ("sheets.xpline", {"amount": 2**40}, "fault in amount"),
        ("sheets.outline", {"week": [[]]}, "fault in week"),
        ("sheets.snapshot", {"data": {"dossier": {}}}, "fault in data"),
        (
            "sheets.intersession",
            {"forced": [{"code": "skill_restored", "values": {}}]},
            "fault in forced",
        ),
        ("sheets.basketline", {"verb": "steal"}, "fault in verb"),
        ("combat.scene", {"action": "dance"}, "fault in action"),
        ("combat.markrequest", {"roll": {"ability": "a", "trait": "b", "bets": "1"}}, "in roll"),
        ("campaigns.upload", {"content_type": "text/html"}, "not the picture or sound"),
        ("campaigns.upload", {"size": 1}, "not the picture or sound"),
    ],
)
def test_a_bad_row(files, label, values, cause):
    files.edit(label, **values)

    assert cause in refusal(files.zipped())


@pytest.mark.parametrize(
    ("values", "cause"),
    [
        ({"format": 3, "rows": None}, "from a newer release"),
        ({"schema": {"sheets": "9999_later"}}, "from a newer release"),
        ({"format": "one"}, "not the archive of a campaign"),
        ({"rows": None}, "manifest.json cannot be read"),
        ({"rows": {"combat.dragon": 1}}, "combat.dragon, which this server does not know"),
        ({"rows": {"campaigns.entry": 500_001}}, "more than 500000 rows of campaigns.entry"),
        ({"campaign": {}}, "It is missing"),
        ({"gm": "nobody"}, "the GM who made it"),
    ],
)
def test_a_bad_manifest(files, values, cause):
    files.edit_manifest(**values)

    assert cause in refusal(files.zipped())


def test_a_file_that_is_no_archive(sound, files):
    assert "empty" in refusal(b"")
    assert "not a zip file" in refusal(b"format = 1")
    assert "cut short" in refusal(sound[:-100])
    assert "cannot be read" in refusal(files.zipped(ZIP_BZIP2))
    del files["manifest.json"]
    assert "not the archive of a campaign" in refusal(files.zipped())


def test_a_changed_letter(files):
    content = files.zipped(ZIP_STORED).replace(b"Natsu", b"Matsu", 1)

    assert "rows/campaigns.member.jsonl cannot be read" in refusal(content)


def test_missing_rows(files):
    for count in (2, 4):
        files.claim("sheets.character", count)
        assert "too few or too many lines" in refusal(files.zipped())
    del files["rows/sheets.character.jsonl"]
    assert "rows/sheets.character.jsonl is missing" in refusal(files.zipped())


def test_sound_rows_that_do_not_add_up(files):
    files.set_rows("sheets.houserules", [])

    assert "cannot be made from its rows" in refusal(files.zipped())


@pytest.mark.parametrize("content_type", ["image/svg+xml", "image/webp", "audio/ogg"])
def test_a_script_passed_off_as_an_upload(files, content_type):
    files.edit("campaigns.upload", content_type=content_type, size=len(SVG))
    files[f"uploads/{files.rows('campaigns.upload')[-1]['key']}"] = SVG

    assert "not the picture or sound" in refusal(files.zipped())


def test_a_sound_passes_only_as_its_own_type():
    wave = b"RIFF\n\0\0\0WAVEfmt "

    assert [kind for kind in (*media.SOUNDS, "text/html") if media.is_a(kind, wave)] == [
        "audio/wav"
    ]


@pytest.mark.parametrize(
    ("module", "limit", "most", "cause"),
    [
        (limits, "MOST_MEGABYTES", 0, "The archive is larger than 0 MB"),
        (limits, "MOST_UNPACKED_MEGABYTES", 0, "unpack to more than 0 MB"),
        (limits, "MOST_FILES", 30, "more than 30 files"),
        (limits, "MOST_FILES", 3, "more than 3 files"),
        (limits, "MOST_OTHER_ROWS", 1, "more than 1 rows"),
        (limits, "MOST_UPLOAD_MEGABYTES", 0, "is larger than 0 MB"),
        (uploads, "MOST_MEGABYTES", 0, "limit of 0 MB in all"),
    ],
)
def test_a_limit(sound, monkeypatch, module, limit, most, cause):
    monkeypatch.setattr(module, limit, most)

    assert cause in refusal(sound)


def test_an_endless_line(files):
    files.edit("sheets.character", notes="x" * 5 * uploads.MEGABYTE)

    assert "Line 3 of rows/sheets.character.jsonl is larger than 4 MB" in refusal(files.zipped())


def test_the_cause_is_in_the_readers_language(files):
    files.edit("sheets.character", mood="<b>")

    assert "3行目" in refusal(files.zipped(), "ja")


@pytest.mark.thorough
def test_a_flipped_bit_in_the_directory_is_refused_or_harmless(files):
    files.edit_manifest(rows={})  # Which keeps each try short, and is itself refused at the end.
    content, rng, user = files.zipped(), random.Random(5), User.objects.create_user("Kaguya")

    for _ in range(300):
        spoilt = bytearray(content)
        spoilt[-rng.randint(1, 120)] ^= 1 << rng.randrange(8)
        with pytest.raises(Refusal) as refused:
            import_campaign(user, BytesIO(spoilt))
        assert word(refused.value)
