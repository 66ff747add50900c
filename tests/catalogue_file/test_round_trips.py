"""What a campaign holds arrives in another as it was, and an import makes no twins."""

from io import BytesIO

import pytest
from PIL import Image

from campaigns.journal.acts import Act
from campaigns.models import Upload
from combat.models import Handout, Scenario
from combat.script.props import Props
from sheets.characters import standing
from sheets.models import Character, Grant, Item, Outline, Trait
from sheets.store import load_sheet
from tests.buttons import accepted
from tests.cast import SMALL, soup
from tests.catalogue_file.files import (
    STARTERS,
    confirm,
    download,
    gm_of,
    starter_scenarios,
    toml,
    upload,
    words,
)
from tests.media import photo
from tests.tsukiyono.archive.files import Files
from tests.wording import ANYTHING, worded
from tsukiyono.exchange.catalogue_file import reading, schema
from tsukiyono.exchange.catalogue_file.exporting import write
from tsukiyono.exchange.catalogue_file.reading import read


def regrant(cast):
    cast.gm.do(Act.update, Grant.objects.get(outline__key="parents"), levels=5)


def relevel(level):
    def change(cast):
        family = Trait.objects.get(character__key="aya", item__key="family")
        cast.gm.do(Act.update, family, level=level, current=level)

    return change


def lose(cast):
    accepted(cast.gm.press("sheet-take", "aya", "family"))


def retire(cast):
    cast.gm.do(Act.update, Item.objects.get(key="family"), retired=True)


@pytest.mark.parametrize("change", [regrant, relevel(1), relevel(120), lose, retire])
def test_a_pc_arrives_with_its_present_levels_and_what_it_was_granted(cast, change):
    change(cast)
    aya = cast.sheet("aya")

    copy = gm_of(download(cast.gm, characters="on")).member.campaign

    assert load_sheet(Character.objects.get(campaign=copy, key="aya")) == aya


@pytest.fixture
def zipped(cast):
    letter = Handout.objects.get()
    accepted(cast.gm.submit("handout-edit", letter.key, new_picture=photo(size=(64, 36))))
    return download(cast.gm, scenarios="on")


def in_a_folder(content):
    files = Files(content)
    for name in list(files):
        files[f"卓/{name}"] = files.pop(name)
    files["__MACOSX/卓/._catalogue.toml"] = b"\0"
    return files.zipped()


@pytest.mark.parametrize("handle", [bytes, in_a_folder])
def test_a_handouts_picture_comes_along(zipped, handle):
    gm = gm_of()

    confirm(gm, upload(gm, handle(zipped)))

    picture = Handout.objects.get(campaign=gm.member.campaign).picture
    assert Image.open(BytesIO(gm.get(gm.url("upload", picture.key)).content)).size == (64, 36)


def test_a_handouts_picture_hides_no_backdrop_that_has_its_title(cast):
    letter = Handout.objects.get()
    accepted(cast.gm.submit("handout-edit", letter.key, name="湖", new_picture=photo()))

    gm = gm_of()
    confirm(gm, upload(gm, download(cast.gm, scenarios="on")))

    handout = Handout.objects.get(campaign=gm.member.campaign)
    assert (handout.name, handout.picture.name) == ("湖", "湖 (2)")
    assert Props(handout.scenario).backdrop("湖") == "lake"


def test_a_picture_that_is_missing_or_is_none_is_named_and_nothing_changes(zipped):
    gm, files = gm_of(), Files(zipped)
    [path] = [name for name in files if name.startswith("pictures/")]
    alone = words(upload(gm, files["catalogue.toml"]))
    files[path] = b"<svg/>"

    missing = worded("file_no_such_picture", path=path)
    assert f"scenarios.heist.handouts[1].picture {missing}" in alone
    unusable = worded("file_bad_picture", path=path, why=f"That is not a PNG{ANYTHING}")
    assert unusable.is_in(words(upload(gm, files.zipped())))
    del files["catalogue.toml"]
    assert worded("file_not_one_text").is_in(words(upload(gm, files.zipped())))
    assert not Upload.objects.filter(campaign=gm.member.campaign).exists()


def test_an_export_that_could_not_be_imported_is_not_made(cast, zipped, monkeypatch):
    monkeypatch.setattr(reading, "MOST_ZIP_MEGABYTES", 0)

    refused = cast.gm.get(cast.gm.url("catalogue-file-export"), {"scenarios": "on"})

    assert "more than one file can hold" in words(soup(refused).select_one("#export [role=alert]"))
    assert read(download(cast.gm)).outlines


def test_a_hundred_and_thirty_scenarios_read_back():
    file = read(STARTERS["ja"])
    longest = max(starter_scenarios("ja").values(), key=lambda each: len(each.model_dump_json()))
    file.scenarios = {f"s{n}": longest.model_copy(update={"name": f"第{n}話"}) for n in range(130)}

    assert read(write(file).encode()) == file


@pytest.mark.parametrize(
    "text", ["a." * 40, '"x".' * 40, "one\n" + "a." * 40 + '""', "'''" + ".a" * 40]
)
def test_dots_in_a_text_are_no_endless_key(text):
    file = schema.CatalogueFile(format=1, skills={"a." * 20: {"description": text}})

    assert read(f"# {'a.' * 40}\n{write(file)}".encode()) == file


def test_a_name_matches_whatever_its_case_or_width(db):
    gm = gm_of(toml('[abilities.Wits]\n[skills."ハッキング"]\n[outlines."Day Job"]\nkind = "job"'))
    again = """
        abilities = { wits = { description = "Sharp" } }
        skills = { "ﾊｯｷﾝｸﾞ" = {} }
        outlines = { "day　job" = { kind = "job" } }
    """

    preview = upload(gm, toml(again))
    confirm(gm, preview)

    assert not preview.select("#added")
    assert list(Item.objects.values_list("name", "description")) == [
        ("Wits", "Sharp"),
        ("ハッキング", ""),
    ]
    assert Outline.objects.get().name == "Day Job"


def test_twins_within_a_file_are_told_apart(db):
    twins = toml("[abilities.Wits]\n[abilities.wits]")

    gm = gm_of(twins)

    assert list(Item.objects.values_list("name", flat=True)) == ["Wits", "wits (2)"]
    assert "nothing to import" in words(upload(gm, twins))


def test_a_deleted_pc_leaves_its_name_free(cast):
    cast.gm.do(standing.delete, cast.character("mio"))

    preview = upload(cast.gm, SMALL)
    confirm(cast.gm, preview)

    assert words(preview.select_one("#added ul")) == "Ready-made PC Mio"
    assert Character.objects.get(name="Mio", deleted_at=None).in_play
    assert [pc.name for pc in read(download(cast.gm, characters="on")).characters.values()] == [
        "Aya",
        "Ren",
        "Mio",
    ]
    assert Scenario.objects.count() == 1


def test_the_preview_quotes_what_would_be_erased(cast):
    Outline.objects.filter(key="clerk").update(description="Stamps forms all day.")

    preview = words(upload(cast.gm, toml('[outlines.Clerk]\nkind = "job"')).select_one("#changed"))

    assert "Description erased: “Stamps forms all day.”" in preview
    assert "The week erased: “Desk”" in preview


def test_a_pc_of_format_1_has_a_granted_community_that_was_since_retired(db):
    gm_of(SMALL.replace(b'name = "Office"', b'name = "Office", retired = true'))

    assert load_sheet(Character.objects.get(key="aya")).traits["office"].level == 3
