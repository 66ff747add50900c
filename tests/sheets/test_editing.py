import pytest

from tests.cast import form_data, problem, soup
from tests.wording import worded


def test_edits_to_different_fields_both_survive(cast):
    players_form = cast.owner.form("sheet-part", "aya", "name")
    cast.gm.submit("sheet-part", "aya", "name", colour="#112233")

    cast.owner.post(cast.owner.url("sheet-part", "aya", "name"), {**players_form, "name": "Ayame"})

    aya = cast.character("aya")
    assert (aya.name, aya.colour, aya.connection.name) == ("Ayame", "#112233", "Ayame")


def test_the_later_editor_of_one_field_sees_both_and_may_overwrite(cast):
    url = cast.owner.url("sheet-part", "aya", "profile")
    players_form = cast.owner.form("sheet-part", "aya", "profile")
    cast.gm.submit("sheet-part", "aya", "profile", profile="The GM's\r\nwords")

    shown = soup(cast.owner.post(url, {**players_form, "profile": "My words"}))

    assert "The GM's\nwords" in shown.select_one(".error").get_text()
    assert shown.textarea.get_text().strip() == "My words"
    assert cast.character("aya").profile == "The GM's\nwords"
    assert cast.owner.post(url, form_data(shown)).status_code == 204
    assert cast.character("aya").profile == "My words"


@pytest.mark.parametrize(("typed", "life"), [("１２", 8), (" 5 ", 15), ("99", 0), ("ー３", 20)])
def test_damage_is_read_as_typed_and_keeps_life_in_range(cast, typed, life):
    assert cast.gm.submit("sheet-damage", "aya", damage=typed).status_code == 204
    assert cast.sheet("aya").life == life


def test_a_player_changes_current_values_during_a_game_session_only(cast):
    assert problem(cast.owner.press("sheet-trait", "aya", "office")) == worded("only_at_the_table")
    cast.start()

    cast.owner.submit("sheet-trait", "aya", "office", current=0, level=9, reason="A row")

    office = cast.sheet("aya").traits["office"]
    assert (office.level, office.current, office.minus) == (3, 0, True)
    line = cast.other.page("table").select(".line")[-1].get_text()
    assert "Office 3 → 0" in line
    assert "A row" in line


def test_an_unlocked_sheet_is_its_players_to_rewrite(cast):
    assert cast.owner.press("sheet-ability", "aya", "wit", score=9).status_code == 403
    cast.gm.submit("sheet-part", "aya", "lock", unlocked="on")

    cast.owner.submit("sheet-ability", "aya", "wit", score=4)
    cast.owner.submit("sheet-give", "aya", "skill", item="charm", level=2)
    cast.owner.submit("sheet-outline", "aya", "job", outline="busker")
    cast.owner.press("sheet-take", "aya", "camera")

    sheet = cast.sheet("aya")
    assert (sheet.abilities["wit"], sheet.traits["charm"].level, sheet.elements) == (4, 2, {})
    assert ("office" in sheet.traits, sheet.traits["street"].level) == (False, 3)


def test_a_current_value_cannot_pass_its_level(cast):
    response = cast.gm.submit("sheet-trait", "aya", "office", current=4)

    assert problem(response) == worded("current_above_level", trait="Office", most=3)


def test_the_gm_gives_a_provisional_connection_and_a_mark(cast):
    cast.gm.submit("sheet-give", "aya", "connection", item="cat")
    cast.gm.submit("sheet-mark", "aya", key="cat", change="plus")

    cat = cast.sheet("aya").traits["cat"]
    assert (cat.level, cat.provisional, cat.plus) == (1, True, True)


def test_private_notes_reach_only_their_player_and_the_gm(cast):
    cast.owner.submit("sheet-part", "aya", "notes", notes="I am the mole")

    def reads(who):
        return "I am the mole" in str(who.page("sheet", "aya")) + str(who.page("journal"))

    assert list(map(reads, (cast.owner, cast.gm, cast.other, cast.spectator))) == [1, 1, 0, 0]


def test_the_gm_adds_a_missing_entry_from_the_sheet(cast):
    cast.gm.submit("sheet-give", "aya", "connection", item_new="The night porter")

    porter = cast.sheet("aya").traits_of("connection")[-1]
    assert (porter.name, porter.provisional) == ("The night porter", True)
