"""Files and campaigns for the tests of the catalogue file."""

import json
from pathlib import Path

from django.core.files.uploadedfile import SimpleUploadedFile

from campaigns.models import User
from tests.cast import Browser, soup
from tests.machine import ROOT
from tsukiyono.exchange.catalogue_file import schema
from tsukiyono.exchange.catalogue_file.importing import import_catalogue
from tsukiyono.exchange.catalogue_file.reading import read
from tsukiyono.exchange.files import parts
from tsukiyono.exchange.scenario_file.reading import read_folder
from tsukiyono.starter.founding import create_campaign
from tsukiyono.starter.shelf import folders

FORMAT_1 = Path(__file__).with_name("format_1.toml").read_bytes()
STARTERS = {
    language: (ROOT / f"tsukiyono/starter/{language}.toml").read_bytes()
    for language in ("en", "ja")
}


def starter_scenarios(language):
    """As a catalogue file would hold them."""
    read_files = {key: read_folder(folder).file for key, folder in folders(language).items()}
    return {
        key: parts.Scenario(**{name: getattr(file, name) for name in parts.Scenario.model_fields})
        for key, file in read_files.items()
    }


def without_prose(value, key=""):
    prose = "name description profile requirements whereabouts summary notes clue title text secret"
    if isinstance(value, dict):
        return {name: without_prose(each, name) for name, each in value.items()}
    if isinstance(value, list):
        return [without_prose(each, key) for each in value]
    return bool(value) if key in (*prose.split(), "slot_names", *schema.WEEKDAYS) else value


def toml(text):
    return f"format = 1\n{text}".encode()


def gm_of(content=None, name="Elsewhere"):
    """The GM of a new campaign that holds only this file."""
    gm = Browser(create_campaign(User.objects.create_user("Kei"), name, "en", starter=False))
    if content:
        gm.do(import_catalogue, read(content))
    return gm


def download(gm, **ticked):
    return gm.get(gm.url("catalogue-file-export"), ticked).content


def upload(gm, content, **options):
    gm.chosen = content
    file = SimpleUploadedFile("mine.toml", content)
    return soup(gm.post(gm.url("catalogue-file"), {"file": file}, **options))


def confirm(gm, preview):
    """The page sends the file that is still chosen."""
    digest = json.loads(preview.select_one("#confirm")["hx-vals"])
    file = SimpleUploadedFile("mine.toml", getattr(gm, "chosen", b""))
    return gm.post(gm.url("catalogue-file-confirm"), {"file": file, **digest})


def words(element):
    return " ".join(element.get_text(" ").split())
