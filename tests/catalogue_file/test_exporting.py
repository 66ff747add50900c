import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from hypothesis import given, settings
from hypothesis import strategies as st

from campaigns.journal.acts import Act
from campaigns.journal.portable import local_fields
from combat.models import Flag, Handout, Npc, NpcSkill, PcHandout, Scenario
from sheets.characters.commands import create_character, edit_character
from sheets.models import Character, Condition, HouseRules, Item, Outline, Route
from tests.catalogue_file.files import (
    FORMAT_1,
    STARTERS,
    download,
    gm_of,
    starter_scenarios,
    upload,
)
from tsukiyono.exchange.catalogue_file import schema
from tsukiyono.exchange.catalogue_file.exporting import write
from tsukiyono.exchange.catalogue_file.reading import read
from tsukiyono.exchange.files import parts

EVERYTHING = {"characters": "on", "scenarios": "on"}
AWKWARD = "\"猫\" 'a.b' \\ 🌙𠮷 # = [x]"


def add(gm, model, **values):
    return gm.do(Act.create, model, **values)


def entries(content):
    """All but the settings, and the labels inside scenarios, which a campaign does not keep."""
    data = read(content).model_dump(exclude={"format", "settings", "prices", "creation"})
    for scenario in data["scenarios"].values():
        flags, npcs = scenario["flags"], scenario["npcs"]
        for npc in npcs.values():
            npc["yields"] = [flags[label] for label in npc["yields"]]
            npc["persuaded_by"] = flags.get(npc["persuaded_by"])
        scenario.update(flags=list(flags.values()), npcs=list(npcs.values()))
    return data


@pytest.mark.parametrize("content", [*STARTERS.values(), FORMAT_1], ids=[*STARTERS, "format 1"])
def test_an_export_says_what_was_imported_and_imports_to_the_same(db, content):
    exported = download(gm_of(content), **EVERYTHING)

    assert entries(exported) == entries(content)
    assert read(exported).house_rules().items() >= read(content).house_rules().items()
    assert download(gm_of(exported), **EVERYTHING) == exported


def test_awkward_text_made_in_the_app_survives(db):
    gm, text = gm_of(), f'{AWKWARD}\n\n\t"""\\\n"'
    for kind in ("skill", "community", "connection"):
        add(gm, Item, kind=kind, name=AWKWARD, description=text)
    for kind in ("job", "home"):
        add(gm, Outline, kind=kind, name=AWKWARD, whereabouts=text)

    copy = gm_of(download(gm))

    for model in (Item, Outline):
        ours, theirs = (
            list(model.objects.filter(campaign=each.member.campaign).values(*local_fields(model)))
            for each in (gm, copy)
        )
        assert ours == theirs


texts = st.text(st.sampled_from("\"'\\\n\t #") | st.characters(codec="utf-8", min_codepoint=1))


@settings(max_examples=50)
@given(texts, texts)
def test_any_text_is_written_so_that_it_reads_back(label, text):
    skill = {"description": text}
    file = schema.CatalogueFile(format=1, skills={f"a{label[:30]}": skill})

    assert read(write(file).encode()) == file


def test_entries_made_in_the_app_are_labelled_by_name_and_defaults_are_left_out(db):
    gm = gm_of()
    add(gm, Item, kind="skill", name="居合", melee=2, retired=True)

    assert (
        download(gm).decode().endswith('[skills."居合"]\nretired = true\neffects = { melee = 2 }\n')
    )


def test_namesakes_of_one_kind_are_numbered_and_match_themselves(db):
    gm = gm_of()
    for cost, name in enumerate(["Cat", "Cat", "Cat (2)"]):
        add(gm, Item, kind="connection", name=name, cost=cost)

    exported = download(gm)

    costs = {entry.name: entry.cost for entry in read(exported).connections.values()}
    assert costs == {"Cat": 0, "Cat (3)": 1, "Cat (2)": 2}
    assert "nothing to import" in upload(gm, exported).get_text()


def test_pcs_and_scenarios_go_only_if_ticked_and_private_notes_never(cast):
    cast.owner.do(edit_character, cast.character("aya"), notes="I am the mole")
    cast.owner.do(create_character, name="A draft")
    cast.start()

    bare, whole = download(cast.gm), download(cast.gm, **EVERYTHING)

    assert (b"Aya" in bare, b"secret" in bare.lower()) == (False, False)
    assert list(read(whole).characters) == ["aya", "ren", "mio"]
    assert list(read(whole).scenarios) == ["heist"]
    assert b"mole" not in whole


def test_what_a_file_cannot_say_still_exports_to_a_sound_file(cast):
    Condition.objects.filter(item__key="office").delete()
    change = Route.objects.get(outline__key="temp")
    add(cast.gm, Condition, route=change, item=cast.character("aya").connection, at_least=2)
    Item.objects.filter(key="camera").update(power=True)

    bare, whole = read(download(cast.gm)), read(download(cast.gm, **EVERYTHING))

    assert bare.outlines["clerk"].up is None
    assert bare.outlines["temp"].changes[0].when == [schema.Condition(gm=True)]
    assert whole.outlines["temp"].changes[0].when == [schema.Condition(trait="aya", at_least=2)]
    assert whole.characters["aya"].plain_boxes == 1


def test_the_lack_of_a_skill_limit_travels_too(db):
    exported = read(download(gm_of()))

    assert exported.house_rules()["skill_limit"] is None
    assert set(exported.house_rules()) == set(local_fields(HouseRules))


@pytest.mark.parametrize(
    ("model", "shapes", "stay_behind"),
    [
        (Item, [schema.Element, parts.Effects], "kind pc"),
        (Outline, [schema.Outline], ""),
        (
            Character,
            [schema.Character, parts.Bases],
            "owner standing unlocked notes life_max portrait gm_remark palette "
            "deleted_at deleted_as",
        ),
        (Scenario, [parts.Scenario], "prepared published original as_kept"),
        (Flag, [parts.Flag], "scenario held original as_kept"),
        (Npc, [parts.Npc, parts.Bases], "scenario identity original as_kept"),
        (NpcSkill, [parts.NpcSkill, parts.Effects], "npc destroyed revealed original as_kept"),
        (Handout, [parts.Handout], "scenario name shown put_away original as_kept"),
        (PcHandout, [parts.PcHandout], "scenario name character revealed original as_kept"),
    ],
)
def test_no_column_is_forgotten(model, shapes, stay_behind):
    keys = {name for shape in shapes for name in shape.model_fields}
    in_the_file = {"silhouette" if name == "figure" else name for name in keys}

    assert set(local_fields(model)) - in_the_file == set(stay_behind.split())


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ('a"; b=\r\n../c', 'filename="a-b-c.toml"'),
        ("月夜 🌙", "filename*=utf-8''%E6%9C%88%E5%A4%9C.toml"),
        ("🌙", 'filename="catalogue.toml"'),
    ],
)
def test_the_file_name_is_safe_in_a_header(db, name, expected):
    gm = gm_of(name=name)

    response = gm.get(gm.url("catalogue-file-export"))

    assert response["Content-Disposition"] == f"attachment; {expected}"


def test_queries_do_not_grow_with_the_catalogue(db):
    def queries(content):
        gm = gm_of(content)
        with CaptureQueriesContext(connection) as captured:
            upload(gm, download(gm, **EVERYTHING))
        return len(captured)

    starter = read(STARTERS["en"])
    starter.scenarios = starter_scenarios("en")

    assert queries(write(starter).encode()) == queries(FORMAT_1)
