import codecs

import pytest
from django.utils import translation

from campaigns.journal.wording import plain
from tests.cast import SMALL
from tests.catalogue_file.files import FORMAT_1, toml
from tsukiyono.exchange.catalogue_file import reading
from tsukiyono.exchange.catalogue_file.problems import BadFile
from tsukiyono.exchange.catalogue_file.reading import read


def complaints(content, language="en"):
    with translation.override(language):
        with pytest.raises(BadFile) as bad:
            read(content)
        return [(each.path, plain(each.message)) for each in bad.value.problems]


UNREADABLE = {
    "syntax": (toml("[skills.a]\nname = Blade"), "Line 3 cannot be read at column 8"),
    "open quote": (toml('[skills.a]\nname = """Blade\n'), "ends, at line 3"),
    "bare Japanese": (toml("[skills.刀]"), "Line 2 has “刀”"),
    "wide space": (toml("[skills.a]\nname　= 'a'"), "Line 3 has a full-width or no-break space"),
    "backslash": (toml('[skills.a]\nname = "C:\\gm"'), "Line 3 has a lone backslash"),
    "two labels": (
        toml("[skills.a]\n[skills.a]\n"),
        "Line 3 repeats a label or a key: [skills.a]",
    ),
    "key twice": (toml("[skills.a]\nname = 'a'\nname = 'b'"), "Line 4 repeats"),
    "Shift JIS": ("format = 1\n# 刀".encode("cp932"), "Line 2 is not UTF-8"),
    "UTF-16": ("format = 1".encode("utf-16"), "Line 1 is not UTF-8"),
    "no format": (b"[skills.a]", "begins with format = 2"),
    "newer": (b"format = 3\n[vehicles.tram]", "newer format than 2"),
    "nested": (toml("a = " + "[" * 20 + "]" * 20), "nested more than 16"),
    "bottomless": (toml("a = " + "[" * 100_000), "nested more than 16"),
    "endless key": (toml("a" + '."b".c' * 100_000 + " = 1"), "nested more than 16"),
    "endless number": (toml("a = " + "9" * 5000), "thousands of digits"),
    "large": (toml("#" * reading.MOST_BYTES), "larger than 5 MB"),
    "entries": (toml("".join(f"[skills.s{n}]\n" for n in range(5001))), "5000 entries"),
    "PCs": (toml("".join(f"[characters.c{n}]\n" for n in range(201))), "200 PCs"),
    "values": (toml("a = [" + "1," * 150_000 + "]"), "150000 values"),
}


@pytest.mark.parametrize("case", UNREADABLE)
def test_a_file_that_cannot_be_read_says_why(case):
    content, cause = UNREADABLE[case]

    ((_, message),) = complaints(content)

    assert cause in message


# Each is one edit to small.toml, the place that it spoils, and part of the message.
MISTAKES = [
    ("melee = 2", "mele = 2", "skills.blade.effects.mele", "no such key"),
    ("cost = 3", 'cost = "lots"', "connections.cat.cost", 'whole number, not "lots"'),
    ("cost = 3", "cost = true", "connections.cat.cost", "whole number, not true"),
    ("cost = 3", "cost = 1.5", "connections.cat.cost", "whole number, not 1.5"),
    ("cost = 3", "cost = nan", "connections.cat.cost", "whole number, not nan"),
    ("cost = 3", "cost = 1000", "connections.cat.cost", "at most 999, not 1000"),
    ("cost = 3", "cost = 0x" + "f" * 4000, "connections.cat.cost", "at most 999"),
    ("cost = 3", 'cost = "－１"', "connections.cat.cost", "at least 0, not"),
    ('"Cat"', "2020-01-02", "connections.cat.name", "text in quotes, not 2020-01-02"),
    ('"Cat"', '"　"', "connections.cat.name", "cannot be empty"),
    ('"Cat"', '"C\\u0000"', "connections.cat.name", "null character"),
    ('"Cat"', f'"{"猫" * 41}"', "connections.cat.name", "longer than 40"),
    ("power = true", 'power = "はい"', "elements.foresight.power", "true or false"),
    ("{ melee = 2 }", "[2]", "skills.blade.effects", "table of keys and values, not […]"),
    ('["camera"]', '"camera"', "characters.aya.elements", "list in square brackets"),
    ('kind = "job"\nname = "Temp"', "", "outlines.temp.kind", "is missing"),
    ('"climax"', '"end"', "scenarios.heist.npcs.boss.phase", '"middle", "climax", not "end"'),
    ('mon = ["Desk"', '"月" = ["Desk"', 'outlines.clerk.week."月"', 'one of "mon"'),
    ('"Desk", "", ""', '"Desk"', "outlines.clerk.week.mon", "exactly three"),
    ('name = "Mio"', 'colour = "red"', "characters.mio.colour", "#a1b2c3"),
    ("office = 3", "ofice = 3", "outlines.clerk.grants", "label ofice. Wanted here: Community"),
    ("office = 3", "blade = 3", "outlines.clerk.grants", "blade is of the wrong kind (Skill)"),
    ('"Deck"', '"Blade"', "skills.deck", "name Blade is also that of blade"),
    ("locket =", "Locket = {}, locket =", "boxes.locket", "name Locket is also"),
    ("locket =", "mio =", "characters.mio", "also used under boxes"),
    (', when = [{ trait = "office", at_least = 5 }]', "", "outlines.clerk.up", "one condition"),
    ('down = "temp"', 'down = "clerk"', "outlines.clerk.down", "that it starts from"),
    ('down = "temp"', 'down = "sofa"', "outlines.clerk.down", "(Home). Wanted here: Job"),
    ('{ to = "clerk" }', '{ to = "clerk" }, { to = "clerk" }', "outlines.temp.changes[2]", "twice"),
    ("gm = true", 'gm = true, trait = "cat"', "outlines.clerk.changes[1].when[1]", "exactly one"),
    ("gm = true", "at_least = 2", "outlines.clerk.changes[1].when[1]", "exactly one"),
    ("gm = true", "gm = true }, { gm = true", "outlines.clerk.changes[1].when[2]", "twice"),
    ('trait = "office"', 'element = "camera"', "outlines.clerk.up.when[1].at_least", "a level"),
    ('trait = "office"', 'ability = "office"', "outlines.clerk.up.when[1].ability", "wrong kind"),
    ('["camera"]', '["foresight"]', "characters.aya.elements", "no power box"),
    ('["camera"]', '["camera", "camera"]', "characters.aya.elements[2]", "twice"),
    ("reflex = 1", "mio = 1", "characters.mio.traits", "connection to itself"),
    ("reflex = 1", "camera = 1", "characters.mio.traits", "wrong kind (Element)"),
    ('name = "Mio"', 'job = "sofa"', "characters.mio.job", "wrong kind (Home)"),
    ('["ren"]', '["blade"]', "characters.aya.provisional", "not a connection"),
    ('["diary"]', '["dairy"]', "scenarios.heist.npcs.thug.yields", "no flag with the label dairy"),
    ('by = "diary"', 'by = "x"', "scenarios.heist.npcs.boss.persuaded_by", "no flag"),
]


@pytest.mark.parametrize(("old", "new", "place", "cause"), MISTAKES, ids=lambda text: text[:24])
def test_a_mistake_is_named_by_its_entry_and_its_cause(old, new, place, cause):
    content = SMALL.replace(old.encode(), new.encode())

    ((path, message),) = complaints(content)

    assert path == place
    assert cause in message
    assert not complaints(content, "ja")[0][1].isascii()


def test_several_mistakes_are_listed_at_once():
    content = toml("[skills.a]\ncost = 1\n[elements.b]\nbonus = 99\npower = []")

    places = [path for path, _ in complaints(content)]

    assert places == ["skills.a.cost", "elements.b.bonus", "elements.b.power"]


@pytest.mark.parametrize("line_end", [b"\r\n", b"\r"])
def test_a_bom_and_other_line_ends_read_the_same(line_end):
    assert read(codecs.BOM_UTF8 + FORMAT_1.replace(b"\n", line_end)) == read(FORMAT_1)


def test_values_are_read_as_people_type_them():
    file = read(toml('[elements." a "]\ncost = " １２ "\nbonus = "ー２"'))

    (element,) = file.elements.values()
    assert (element.name, element.cost, element.bonus) == ("a", 12, -2)
