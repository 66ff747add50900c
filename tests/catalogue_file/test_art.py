import unicodedata
from dataclasses import replace

import pytest

from campaigns.models import Upload
from combat.models import Npc
from combat.scenarios.commands import duplicate_npc
from sheets.models import Character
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
from tests.standing_art import figure, give_art
from tests.wording import worded
from tests.zips import zipped
from tsukiyono.exchange.archive.upgrading import FIRST_SCHEMA, Upgrade
from tsukiyono.exchange.catalogue_file.reading import read


def looks(campaign):
    """With each upload as the number of its first use."""
    people = [p for model in (Character, Npc) for p in model.objects.filter(campaign=campaign)]
    uploads = [picture.upload for each in people for picture in each.pictures]
    return [
        (
            p.name,
            p.silhouette,
            p.colour,
            [replace(e, upload=uploads.index(e.upload)) for e in p.pictures],
        )
        for p in people
    ]


def test_figures_colours_and_art_come_along(cast):
    thug = Npc.objects.get(name="Thug")
    cast.gm.submit("look", thug.key, silhouette="wisp", colour="#123456")
    cast.owner.submit("look", "aya", silhouette="fox")
    give_art(cast.gm, thug, "牙")
    give_art(cast.owner, cast.character("aya"), "calm", "unmasked")
    cast.gm.do(duplicate_npc, thug)
    gm = gm_of()

    confirm(gm, upload(gm, download(cast.gm, characters="on", scenarios="on")))

    assert looks(gm.member.campaign) == looks(cast.campaign)
    seen = Upload.objects.filter(campaign=gm.member.campaign)
    assert [each.seen for each in seen] == [True, False, False]


@pytest.mark.django_db
def test_a_zip_made_by_hand_needs_only_the_pictures_paths():
    text = '[characters."千鶴"]\nart = [{ picture = "./絵/千鶴_ドヤ.png" }]'
    files = {"mine.toml": toml(text), unicodedata.normalize("NFD", "絵/千鶴_ドヤ.png"): figure()}
    gm = gm_of()

    confirm(gm, upload(gm, zipped(files)))

    [picture] = Character.objects.get().pictures
    assert (picture.label, picture.x <= 100, picture.side < 100) == ("ドヤ", True, True)


@pytest.mark.parametrize(
    ("line", "place", "message"),
    [
        ('figure = "ninja"', "figure", 'It must be one of "driver", "clerk"'),
        ('art = [{ picture = "a" }]', "art[1].picture", "The picture a is not with the file."),
        (
            'art = [{ picture = "a" }, { picture = "a" }]',
            "art[2]",
            worded("file_listed_twice", label="a"),
        ),
        (
            'art = [{ picture = "a", face = { left = 0, top = 0, width = 300 } }]',
            "art[1].face.width",
            "It must be at most 100",
        ),
    ],
)
@pytest.mark.django_db
def test_a_mistake_in_a_look_is_named(line, place, message):
    report = words(upload(gm_of(), toml(f"[characters.a]\n{line}")))

    assert f"characters.a.{place} {message}" in report


def test_a_figure_may_be_typed_in_any_case_or_width():
    assert read(toml('[characters.a]\nfigure = " Ｆｏｘ"')).characters["a"].figure == "fox"


def starter_people(language):
    """Each PC and NPC, after its place."""
    file = read(STARTERS[language])
    for label, pc in file.characters.items():
        yield ("characters", label), pc
    for label, scenario in starter_scenarios(language).items():
        for npc_label, npc in scenario.npcs.items():
            yield ("scenarios", label, "npcs", npc_label), npc


def test_every_starter_has_a_figure_of_its_own_in_both_languages():
    english, japanese = (
        [(each.figure, each.colour) for _place, each in starter_people(language)]
        for language in ("en", "ja")
    )

    assert english == japanese
    assert len({figure for figure, colour in english if figure and colour}) == len(english) == 21


@pytest.mark.parametrize("language", STARTERS)
def test_the_starters_of_an_older_campaign_get_theirs(language):
    upgrade = Upgrade(FIRST_SCHEMA).row

    for place, each in starter_people(language):
        if not getattr(each, "skills", True):  # Those of the story alone came later.
            continue
        label = "sheets.character" if place[0] == "characters" else "combat.npc"
        whole = {"name": each.name, "profile": "", "life_max": 20, "scenario": "a"}
        row = upgrade(label, whole)
        assert (row["silhouette"], row.get("colour", each.colour)) == (each.figure, each.colour)
        assert upgrade(label, whole | {"name": "Other"})["silhouette"] == ""
        assert upgrade(label, {"name": each.name}) == {"name": each.name}
