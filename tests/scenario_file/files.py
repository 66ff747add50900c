"""Files for the tests of the scenario file, and the way in which a page sends them."""

import json
from pathlib import Path

from django.core.files.uploadedfile import SimpleUploadedFile

from combat.models import Scenario
from tests.cast import soup

FORMAT_1 = Path(__file__).with_name("format_1.zip").read_bytes()
BARE = {"scenario.toml": 'format = 1\nname = "Bare"\n', "script.txt": "# One\nRain."}


def send(gm, content, name="mine.zip", **data):
    return gm.press("scenario-file", file=SimpleUploadedFile(name, content), **data)


def preview(gm, content, name="mine.zip"):
    return soup(send(gm, content, name))


def digest_of(page):
    return json.loads(page.select_one("#confirm")["hx-vals"])


def imported(gm, content, name="mine.zip"):
    """The new scenario."""
    answer = send(gm, content, name, **digest_of(preview(gm, content, name)))
    scenario = Scenario.objects.filter(campaign=gm.member.campaign).latest("pk")
    assert answer["HX-Redirect"] == scenario.get_absolute_url()
    return scenario


def exported(gm, key, **query):
    return gm.get(gm.url("scenario-export", key), query).content
