import json
import re
from dataclasses import replace

import pytest

from sheets.characters.commands import change_sheet, edit_character
from sheets.models import Character, Item
from sheets.rules import edits
from sheets.store import load_catalogue, load_sheet
from tests.cast import form_data, soup


def copied(browser, key="aya", language="en"):
    page = soup(browser.get(browser.url("sheet", key), headers={"accept-language": language}))
    return page.select_one("#copy-ccfolia")["data-ccfolia"]


def piece(**data):
    return json.dumps({"kind": "character", "data": {"name": "Yui", **data}}, ensure_ascii=False)


def paste(browser, text, **typed):
    response = browser.submit("character-paste", pasted=text, **typed)
    assert "HX-Redirect" in response, soup(response).select_one("#paste").text
    return Character.objects.last()


def rows(**values):
    return [{"label": label, "value": value} for label, value in values.items()]


def weather(cast):
    """Aya after a long campaign, with names that collide with each other and with a stat."""
    Item.objects.filter(key="blade").update(name="Melee")
    Item.objects.filter(key="deck").update(name="Wit")
    Item.objects.filter(key="charm").update(name="精神")
    items = load_catalogue(cast.campaign).items

    def edit(sheet):
        sheet = edits.give(edits.give(sheet, items["locket"]), items["foresight"])
        sheet = edits.edit_trait(sheet, "office", level=4, current=0, plus=True)
        sheet = edits.edit_trait(edits.take(sheet, items["family"]), "blade", destroyed=True)
        sheet = edits.set_life(edits.set_broken(sheet, "camera", broken=True), 0, 31, 5)
        return replace(sheet, boxes=(*sheet.boxes, None))

    cast.gm.do(change_sheet, cast.character("aya"), edit)


@pytest.mark.parametrize("language", ["en", "ja"])
def test_the_export_is_strict_and_its_palette_names_only_its_own_values(cast, language):
    weather(cast)
    cast.gm.do(edit_character, cast.character("aya"), profile='"<b>🌙', notes="secret")

    text = copied(cast.owner, language=language)

    data = json.loads(text)["data"]
    assert {key: type(value) for key, value in data.items()} == {
        **dict.fromkeys(("name", "memo", "externalUrl", "color", "commands"), str),
        "initiative": int,
        "status": list,
        "params": list,
    }
    assert data["memo"] == '"<b>🌙'
    assert "secret" not in text
    assert {tuple(map(type, row.values())) for row in data["status"]} == {(str, int, int)}
    assert {tuple(map(type, row.values())) for row in data["params"]} == {(str, str)}
    labels = [row["label"] for row in data["status"] + data["params"]]
    assert len(labels) == len(set(labels))
    assert set() < set(re.findall(r"{(.*?)}", data["commands"])) <= set(labels)
    assert f"\n:{data['status'][0]['label']}-1" in data["commands"]


@pytest.mark.parametrize("language", ["en", "ja"])
def test_our_own_export_comes_back_as_the_same_sheet_but_for_its_xp(cast, language):
    weather(cast)
    cast.start()
    cast.end(xp=50)

    twin = paste(cast.other, copied(cast.owner, language=language))

    aya = replace(cast.sheet("aya"), key=twin.key, xp=20, in_intersession=False)
    assert load_sheet(twin) == aya
    assert (twin.owner, twin.standing) == (cast.other.member, "draft")
    assert twin.colour == cast.character("aya").colour


def test_a_yutosheet_character_maps_what_it_can_and_keeps_the_rest_private(cast):
    text = piece(
        playerName="ゆと",
        memo="一行目\r\n𠮷",
        color="red",
        initiative=0,
        faces=[],
        status=[{"label": "ＨＰ", "value": "１２", "max": "18"}, *rows(MP="7", XP="900")],
        params=rows(
            ｗｉｔ=" ３ ", Grit="lots", Office="2", Camera="a Leica", Foresight="3", 職業="Temp"
        ),
        commands="2d6+{器用B} 命中\r\n//x=1",
    )

    yui = paste(
        cast.owner, "\ufeff" + text.replace('"initiative": 0', '\r\n"initiative":\u3000１４')
    )

    sheet = load_sheet(yui)
    assert (sheet.life, sheet.life_max, sheet.xp, sheet.abilities) == (12, 18, 20, {"wit": 3})
    assert {key: trait.level for key, trait in sheet.traits.items()} == {"office": 2, "street": 2}
    assert (list(sheet.elements), yui.profile) == (["camera"], "一行目\n𠮷")
    assert yui.notes == (
        "[status]\nMP: 7\nXP: 900\n\n[params]\nGrit: lots\nCamera: a Leica\nForesight: 3\n\n"
        "[playerName]\nゆと\n\n[color]\nred\n\n[initiative]\n14\n\n"
        "[commands]\n2d6+{器用B} 命中\n//x=1"
    )
    for name in ("sheet", "sheet-history"):
        page = cast.other.page(name, yui.key)
        assert "Leica" not in str(page)
        assert not page.select("#copy-ccfolia")


@pytest.mark.parametrize(
    ("data", "kept"),
    [
        ({"status": [{"label": "Life", "value": 30, "max": 20}]}, "Life: 30/20"),
        ({"status": [{"label": "Blade", "value": 1, "max": 100}]}, "Blade: 1/100"),
        ({"status": [{"label": "Life", "value": 3, "temp": 9}]}, '"temp": 9'),
        ({"params": rows(Wit=1) + rows(Wit=2)}, "Wit: 2"),
        ({"params": rows(Wit=1.5)}, "Wit: 1.5"),
        ({"params": [None, 7], "status": "well"}, "[null, 7]\n\n[status]\nwell"),
        ({"memo": "a mole", "secret": True}, "a mole"),
        ({"commands": "a\0b"}, "a\ufffdb"),
    ],
)
def test_odd_values_are_kept_in_the_notes(cast, data, kept):
    assert kept in paste(cast.owner, piece(**data)).notes


@pytest.mark.parametrize(
    ("text", "message"),
    [
        pytest.param('{"kind": "character",\n"data": {', "at line 2, character 10", id="cut off"),
        pytest.param('{"kind": "room", "data": {}}', "not a CCFOLIA character", id="a room"),
        pytest.param("[1]", "not a CCFOLIA character", id="a list"),
        pytest.param("[" * 100_000, "nested too deeply", id="very deep"),
        pytest.param("[" * 50 + "]" * 50, "nested too deeply", id="deep"),
        pytest.param("9" * 5000, "number that is too long", id="long number"),
        pytest.param(piece(memo="x" * 200_000), "at most 200,000 characters", id="huge"),
        pytest.param(piece(commands="x" * 10_000), "Shorten “commands”", id="over the notes"),
        pytest.param(piece(name=None), "name is missing", id="nameless"),
    ],
)
def test_a_bad_paste_is_explained_and_kept(cast, text, message):
    page = soup(cast.owner.submit("character-paste", pasted=text))

    assert message in page.select_one("#paste").text
    assert form_data(page)["pasted"] == [text]
    assert Character.objects.count() == 3


def test_a_typed_name_stands_in_for_one_that_is_too_long(cast):
    yui = paste(cast.gm, piece(name="寿限無" * 20, x="?").replace("?", "\\ud800"), name="寿限無")

    assert (yui.name, yui.owner) == ("寿限無", None)
    assert yui.notes == f"[name]\n{'寿限無' * 20}\n\n[x]\n\ufffd"


def test_a_spectator_starts_no_sheet(cast):
    assert cast.spectator.press("character-paste", pasted=piece()).status_code == 403
