"""A damaged or oversized archive changes nothing, and says why."""

import random
from io import BytesIO
from zipfile import ZIP_BZIP2, ZIP_STORED

import pytest
from django.apps import apps

from campaigns.journal.wording import word
from campaigns.media import uploads
from campaigns.models import User
from campaigns.rules.outcomes import Refusal
from tests.cast import soup
from tests.rows import rolled_back
from tests.tsukiyono.archive.campaign import full_campaign
from tests.tsukiyono.archive.files import Files, exported, newcomer, upload
from tests.wording import ANYTHING, worded
from tsukiyono.exchange.archive import limits, media
from tsukiyono.exchange.archive.importing import import_campaign

SVG = b'<svg xmlns="http://www.w3.org/2000/svg"><script>alert(1)</script></svg>'

pytestmark = pytest.mark.django_db

CHARACTERS = "rows/sheets.character.jsonl"


@pytest.fixture(scope="module")
def sound(django_db_setup, django_db_blocker):
    with django_db_blocker.unblock(), rolled_back():
        return exported(full_campaign().gm.member)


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
    return soup(response).select_one(".error").get_text().strip()


def _is_ours(model):
    return model._meta.app_label in ("campaigns", "sheets", "combat") and model is not User


def fault(column=ANYTHING, why=""):
    return worded("archive_bad_value", column=column, why=f"{ANYTHING}{why}{ANYTHING}")


def said(code, audience="everyone", **values):
    return [{"code": code, "values": values, "audience": audience}]


@pytest.mark.parametrize(
    ("label", "values", "cause"),
    [
        ("sheets.character", {"colour": "red"}, fault("colour", "Write a colour like")),
        ("sheets.character", {"name": "x" * 41}, fault("name", "Ensure this value has at most 40")),
        ("sheets.character", {"name": None}, fault("name", "This field cannot be null")),
        ("sheets.character", {"name": ["Aya"]}, fault("name")),
        (
            "sheets.character",
            {"name": "\ud800"},
            worded("archive_unreadable_row", line=3, file=CHARACTERS),
        ),
        ("sheets.character", {"key": "../x"}, fault("key")),
        ("sheets.character", {"key": "aya"}, worded("archive_rows_clash", file=CHARACTERS)),
        ("sheets.character", {"life": 500}, worded("archive_rows_clash")),
        ("sheets.character", {"life": 1.5}, fault("life")),
        ("sheets.character", {"standing": "ghost"}, fault("standing", "not a valid choice")),
        ("sheets.character", {"owner": "nobody"}, worded("archive_dangling", name="nobody")),
        ("sheets.character", {"campaign": 1}, fault(why="no such field")),
        ("campaigns.member", {"user": 1}, fault(why="no such field")),
        ("combat.scenario", {"original": "nothing"}, worded("archive_dangling", name="nothing")),
        ("campaigns.entry", {"at": "2025-01-01T00:00:00"}, fault("at")),
        ("campaigns.entry", {"at": "0001-01-01T00:00:00+09:00"}, fault("at")),
        ("campaigns.entry", {"events": {}}, fault("events")),
        ("campaigns.entry", {"events": said("unheard_of", what=None)}, fault("events")),
        ("campaigns.entry", {"events": said("said")}, fault("events")),
        ("campaigns.entry", {"events": said("said", "nobody", text="")}, fault("events")),
        ("campaigns.entry", {"events": said("spoke", name="A", colour="#z")}, fault("events")),
        ("campaigns.entry", {"events": said("spoke", name="A", portrait="/")}, fault("events")),
        ("campaigns.change", {"model": "campaigns.user"}, fault("model")),
        ("campaigns.change", {"model": "combat.table", "before": {"recap": [1]}}, fault("recap")),
        (
            "campaigns.change",
            {"model": "combat.flag", "before": {"held": True}, "after": None},
            fault(why="missing"),
        ),
        ("sheets.xpline", {"code": "purchase_buy", "values": {}}, fault("code")),
        ("sheets.trait", {"level": 10_000}, fault("level")),
        ("sheets.item", {"cost": -1}, fault("cost")),
        ("sheets.snapshot", {"data": {"format": 2}}, fault("data")),
        ("sheets.xpline", {"amount": 2**40}, fault("amount")),
        ("sheets.outline", {"week": [[]]}, fault("week")),
        ("sheets.snapshot", {"data": {"dossier": {}}}, fault("data")),
        (
            "sheets.intersession",
            {"forced": [{"code": "skill_restored", "values": {}}]},
            fault("forced"),
        ),
        ("sheets.basketline", {"verb": "steal"}, fault("verb")),
        ("combat.scene", {"action": "dance"}, fault("action")),
        (
            "combat.markrequest",
            {"roll": {"ability": "a", "trait": "b", "bets": "1"}},
            fault("roll"),
        ),
        ("campaigns.upload", {"content_type": "text/html"}, worded("archive_bad_upload")),
        ("campaigns.upload", {"size": 1}, worded("archive_bad_upload")),
    ],
)
def test_a_bad_row(files, label, values, cause):
    files.edit(label, **values)

    assert refusal(files.zipped()) == cause


@pytest.mark.parametrize(
    ("values", "cause"),
    [
        ({"format": 3, "rows": None}, worded("archive_newer")),
        ({"schema": {"sheets": "9999_later"}}, worded("archive_newer")),
        ({"format": "one"}, worded("archive_of_something_else")),
        ({"rows": None}, worded("archive_file_damaged", file="manifest.json")),
        ({"rows": {"combat.dragon": 1}}, worded("archive_unknown_rows", name="combat.dragon")),
        (
            {"rows": {"campaigns.entry": 500_001}},
            worded("archive_too_many_rows", most=500_000, name="campaigns.entry"),
        ),
        ({"campaign": {}}, fault(why="It is missing")),
        ({"gm": "nobody"}, worded("archive_has_no_gm")),
    ],
)
def test_a_bad_manifest(files, values, cause):
    files.edit_manifest(**values)

    assert refusal(files.zipped()) == cause


def test_a_file_that_is_no_archive(sound, files):
    assert "empty" in refusal(b"")
    assert refusal(b"format = 1") == worded("archive_not_a_zip")
    assert refusal(sound[:-100]) == worded("archive_not_a_zip")
    assert refusal(files.zipped(ZIP_BZIP2)) == worded("archive_file_damaged")
    del files["manifest.json"]
    assert refusal(files.zipped()) == worded("archive_of_something_else")


def test_a_changed_letter(files):
    content = files.zipped(ZIP_STORED).replace(b"Natsu", b"Matsu", 1)

    assert refusal(content) == worded("archive_file_damaged", file="rows/campaigns.member.jsonl")


def test_missing_rows(files):
    for count in (2, 4):
        files.claim("sheets.character", count)
        assert refusal(files.zipped()) == worded("archive_miscounted")
    del files["rows/sheets.character.jsonl"]
    assert refusal(files.zipped()) == worded("archive_file_missing", file=CHARACTERS)


def test_sound_rows_that_do_not_add_up(files):
    files.set_rows("sheets.houserules", [])

    assert refusal(files.zipped()) == worded("archive_does_not_add_up")


@pytest.mark.parametrize("content_type", ["image/svg+xml", "image/webp", "audio/ogg"])
def test_a_script_passed_off_as_an_upload(files, content_type):
    files.edit("campaigns.upload", content_type=content_type, size=len(SVG))
    files[f"uploads/{files.rows('campaigns.upload')[-1]['key']}"] = SVG

    assert refusal(files.zipped()) == worded("archive_bad_upload")


def test_a_sound_passes_only_as_its_own_type():
    wave = b"RIFF\n\0\0\0WAVEfmt "

    assert [kind for kind in (*media.SOUNDS, "text/html") if media.is_a(kind, wave)] == [
        "audio/wav"
    ]


@pytest.mark.parametrize(
    ("module", "limit", "most", "cause"),
    [
        (limits, "MOST_MEGABYTES", 0, worded("archive_too_large", megabytes=0)),
        (limits, "MOST_UNPACKED_MEGABYTES", 0, worded("archive_unpacks_too_large", megabytes=0)),
        (limits, "MOST_FILES", 30, worded("archive_too_many_files", most=30)),
        (limits, "MOST_FILES", 3, worded("archive_too_many_files", most=3)),
        (limits, "MOST_OTHER_ROWS", 1, worded("archive_too_many_rows", most=1)),
        (limits, "MOST_UPLOAD_MEGABYTES", 0, worded("archive_file_too_large", megabytes=0)),
        (uploads, "MOST_MEGABYTES", 0, worded("uploads_full", megabytes=0)),
    ],
)
def test_a_limit(sound, monkeypatch, module, limit, most, cause):
    monkeypatch.setattr(module, limit, most)

    assert refusal(sound) == cause


def test_an_endless_line(files):
    files.edit("sheets.character", notes="x" * 5 * uploads.MEGABYTE)

    why = refusal(files.zipped())
    assert why == worded("archive_row_too_large", line=3, file=CHARACTERS, megabytes=4)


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
