import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from campaigns.rules.outcomes import Refusal
from tests.catalogue_file.files import FORMAT_1 as CATALOGUE
from tests.catalogue_file.files import upload, words
from tests.scenario_file.files import BARE, FORMAT_1, preview
from tests.wording import worded
from tests.zips import zipped
from tsukiyono.exchange.archive.reading import Archive
from tsukiyono.exchange.files import bundles
from tsukiyono.exchange.files.problems import BadFile
from tsukiyono.exchange.scenario_file import reading

ARCHIVE = zipped({"manifest.json": "{}", "rows/campaigns.member.jsonl": ""})


def adding(toml, **files):
    return zipped(BARE | {"scenario.toml": BARE["scenario.toml"] + toml} | files)


def cause(page):
    return words(page.select_one("#problems li"))


def numbered(line, count):
    return "".join(line.format(n) + "\n" for n in range(count))


BAD = {
    "newer.zip": (zipped(BARE | {"scenario.toml": "format = 2\nnew = 1"}), "newer"),
    "cut.zip": (FORMAT_1[:-40], "damaged_zip"),
    "word.docx": (zipped({"word/document.xml": ""}), "not_a_scenario"),
    "print.pdf": (b"%PDF-1.7", "not_a_scenario"),
    "scenario.toml": (BARE["scenario.toml"].encode(), "not_zipped"),
    "catalogue.toml": (CATALOGUE, "is_a_catalogue"),
    "catalogue.zip": (zipped({"catalogue.toml": CATALOGUE}), "is_a_catalogue"),
    "archive.zip": (ARCHIVE, "is_an_archive"),
    "two.zip": (zipped({"a/scenario.toml": "", "b/scenario.toml": ""}), "several_scenarios"),
    "mute.zip": (zipped({"scenario.toml": BARE["scenario.toml"]}), "no_script"),
    "inline.zip": (adding('script = "Rain."'), "script_apart"),
    "flag.zip": (adding('npcs.a.yields = ["b"]'), "no_such_flag"),
    "lost.zip": (adding('music.a = "a.mp3"'), "no_such_music"),
    "outside.zip": (adding('pictures.a = "../../etc/passwd"'), "no_such_picture"),
    "garbled.zip": (adding('pictures.a = "湖.png"'), "garbled_name"),
    "noise.zip": (adding('music.a = "a"', a="noise"), "bad_music"),
    "both.zip": (adding('music.a = "a"\npictures.a = "a"'), "listed_twice"),
    "crowd.zip": (adding(numbered("[flags.f{}]", 2001)), "too_many_parts"),
    "album.zip": (adding(numbered('music.m{0} = "{0}"', 201)), "too_many_uploads"),
    "shift-jis.txt": ("雨".encode("cp932"), "not_utf8"),
    "nul.txt": (b"a\0", "null_character"),
    "long.txt": (b"a" * 200_001, "too_long"),
}


@pytest.mark.parametrize("name", BAD)
def test_a_bad_file_is_refused_by_its_cause(name):
    content, code = BAD[name]

    with pytest.raises(BadFile) as refused:
        reading.read_upload(SimpleUploadedFile(name, content), name)

    first = refused.value.problems[0]
    assert first.cause.code == f"file_{code}"
    assert "{" not in first.message


def test_line_ends_count_once_towards_the_limit():
    text = SimpleUploadedFile("a.txt", "雨\r\n".encode() * 100_000)

    assert len(reading.read_upload(text, text.name).file.script) == 200_000


def test_a_zip_is_judged_by_its_directory(gm, monkeypatch):
    monkeypatch.setattr(reading, "MOST_MEGABYTES", 1)
    page = preview(gm, adding("", air=bytes(2**20)))
    assert cause(page) == worded("file_unpacks_too_big", most=1)

    monkeypatch.setattr(bundles, "MOST_FILES", 2)
    assert cause(preview(gm, adding("", third=""))) == worded("file_too_many_files", most=2)


def test_the_other_importers_say_where_a_scenario_belongs(gm):
    for content in (FORMAT_1, BARE["scenario.toml"].encode()):
        assert cause(upload(gm, content)) == worded("file_is_a_scenario")
    assert cause(upload(gm, ARCHIVE)) == worded("file_is_an_archive")
    with pytest.raises(Refusal, match="file_is_a_scenario"):
        Archive(SimpleUploadedFile("mine.zip", FORMAT_1))
