"""What a game session showed stays with those who saw it, wherever they look."""

from base64 import b64decode
from random import Random

import pytest

from campaigns.models import GameSession, Upload
from combat.models import Npc
from combat.scenarios import commands as scenarios
from combat.stage.atmosphere import commands as atmosphere
from combat.table.commands import staging, undo
from tests.buttons import accepted, reads, refusal, tap, words
from tests.cast import soup
from tests.combat.play import adjust, flag, npc_skill, tonight
from tests.combat.stage.showing import hand_out, picture
from tests.tsukiyono.logs.files import FORMATS, download, export
from tests.wording import worded
from tsukiyono.exchange.logs import documents

SHELF = ("shelf",)


def fetches(who, upload):
    return who.get(who.url("upload", upload.key)).status_code == 200


def files(who, **query):
    responses = [export(who, shape, **query) for shape in FORMATS]
    return [each.text for each in (*responses, download(who, "book", **query))]


def everywhere(who):
    search = who.get(who.url("journal"), {"q": "ＳＡＹＳ"})
    return [str(who.page("shelf")), str(who.page("recap")), search.text, *files(who)]


def test_a_handout_stays_with_those_who_were_shown_it_and_with_nobody_else(cast):
    cast.start()
    poster, note = hand_out(cast, "Poster"), hand_out(cast, "Blackmail", cast.owner, cast.spectator)
    cast.end()
    cast.gm.submit("scenario-delete", "heist")

    for who in (cast.gm, cast.owner, cast.other):
        in_on_it = who is not cast.other
        for text in everywhere(who):
            assert "Poster says" in text
            assert ("Blackmail says" in text, "Blackmail" in text) == (in_on_it, in_on_it)
            assert "secret handout text" not in text
            assert ("Shown to Aki" in text) == (who is cast.gm)
        assert (fetches(who, poster.picture), fetches(who, note.picture)) == (True, in_on_it)
        for text in files(who, players="on"):
            assert "Poster says" in text
            assert "Blackmail" not in text
            assert note.picture.key not in text
    assert reads(cast.other, ".shelved .text", SHELF) == "Poster says <b>🌙"
    assert "Secret file" not in str(everywhere(cast.owner))


def test_a_secret_handout_changes_nothing_on_anothers_shelf(cast):
    cast.start()
    before = cast.other.page("shelf").main

    hand_out(cast, "Blackmail", cast.owner)

    assert cast.other.page("shelf").main == before
    assert "Nothing has been shown yet" in before.text


def test_putting_away_clears_the_table_and_taking_back_the_shelf_too(cast):
    cast.start()
    poster = hand_out(cast, "Poster")

    def places():
        pages = ("table",), SHELF
        seen = ["Poster says" in reads(cast.owner, "main", page) for page in pages]
        return [*seen, fetches(cast.owner, poster.picture)]

    tap(cast.gm, f"#shelve-{poster.key}")
    assert places() == [False, True, True]
    assert refusal(cast.gm.press("handout-put-away", poster.key)) == worded("already_done")
    tap(cast.gm, f"#shelve-{poster.key}")
    assert places() == [True, True, True]
    cast.end()

    copy = ("scenario", poster.scenario.key)
    assert "shelf" in cast.gm.page(*copy).find(id=f"toggle-{poster.key}")["hx-confirm"]
    tap(cast.gm, f"#toggle-{poster.key}", copy)
    assert not any("Poster says" in text for text in everywhere(cast.owner))
    assert places() == [False, False, False]
    tap(cast.gm, f"#toggle-{poster.key}", copy)
    assert places() == [False, True, True]


def test_a_shown_handout_can_be_corrected_but_not_deleted(cast):
    cast.start()
    note = hand_out(cast, "Note", cast.owner)
    cast.end()

    dialog = cast.gm.page("handout-edit", note.key)
    assert "replaces it on its readers' shelf" in dialog.text
    assert not dialog.select(".danger")
    accepted(cast.gm.submit("handout-edit", note.key, text="Corrected"))
    assert refusal(cast.gm.press("handout-delete", note.key)) == worded("handout_on_the_shelf")
    response = cast.gm.press("upload-delete", note.picture.key)
    assert refusal(response) == worded("picture_on_the_shelf", name="Note")
    assert reads(cast.owner, ".shelved .text", SHELF) == "Corrected"
    assert fetches(cast.owner, note.picture)

    accepted(cast.gm.press("handout-hide", note.key))
    assert cast.gm.press("upload-delete", note.picture.key).status_code == 302
    accepted(cast.gm.press("handout-delete", note.key))


def test_the_trailer_flags_clues_and_npcs_are_there_once_they_have_been_seen(cast):
    accepted(cast.gm.submit("scenario-edit", "heist", summary="One last job."))
    cast.start_middle()
    accepted(cast.gm.submit("npc-edit", cast.npc("Door"), description="Steel."))
    adjust(cast, cast.npc("Door"), destroyed={npc_skill(cast, "Door", "Lock")})
    for name, held in (("Secret diary", True), ("Secret address", True), ("Secret address", False)):
        cast.gm.do(staging.set_flag, flag(cast, name), held=held)
    cast.end()

    page = cast.spectator.page("shelf")

    assert words(page, ".told") == "One last job."
    assert words(page, ".won li p") == "Secret diary secret diary clue Lock secret lock clue"
    assert words(page, ".met li p") == "Door Steel. Thug"
    for text in files(cast.spectator):
        assert all(each in text for each in ("One last job.", "Steel."))
        assert not any(each in text for each in ("Secret boss", "door notes", "scenario notes"))
    found = soup(cast.spectator.get(cast.spectator.url("journal"), {"q": "steel door"}))
    assert words(found, ".entry summary b, .entry .text:not(.prize *), .met") == "Door Steel."


def test_an_npc_is_shelved_as_it_was_last_seen_unless_its_entrance_was_undone(cast):
    cast.start_middle()
    thug, boss = tonight(cast, Npc, "Thug"), cast.npc("Secret boss")
    cast.gm.do(scenarios.edit, thug, description="Burly.")
    cast.gm.do(staging.leave, thug.key)
    cast.gm.do(scenarios.edit, thug, name="Mole", description="A spy.")
    cast.gm.do(staging.enter, boss)
    cast.gm.do(staging.leave, boss)
    assert reads(cast.owner, ".met li p", SHELF) == "Door Thug Burly. Secret boss"

    left, entered, *_ = undo.steps(cast.campaign)
    cast.gm.do(undo.undo, left.key, entered.key)
    assert reads(cast.owner, ".met li p", SHELF) == "Door Thug Burly."

    cast.gm.do(staging.enter, thug.key)
    assert reads(cast.owner, ".met li p", SHELF) == "Door Mole A spy."


def test_scene_pictures_stay_until_they_are_taken_back_or_deleted(cast):
    cast.start()
    copy = ("scenario", cast.table_row.scenario.key)
    for title in ("Alley", "Roof", "Slip"):
        cast.gm.do(atmosphere.set_mood, title=title, picture=picture(f"Secret {title}"))
    alley, roof, slip = Upload.objects.all()
    cast.gm.do(atmosphere.set_mood, picture=alley)
    cast.gm.do(atmosphere.set_mood, picture=slip)

    assert slip.key in str(cast.owner.page("table"))
    tap(cast.gm, f"#take-back-{slip.key}", copy)
    assert slip.key not in str(cast.owner.page("table"))
    assert refusal(cast.gm.press("scenery-take-back", copy[1], slip.key)) == worded("already_done")
    cast.end()

    assert reads(cast.owner, ".gallery li", SHELF) == "Alley Roof"
    assert [fetches(cast.owner, each) for each in (alley, roof, slip)] == [True, True, False]
    assert "Secret" not in str(cast.owner.page("shelf"))
    cast.gm.do(atmosphere.delete_upload, alley)
    assert reads(cast.owner, ".gallery li", SHELF) == "Roof"


@pytest.mark.parametrize("name", ["book", "journal-export"])
def test_a_file_holds_each_picture_whole_and_once(cast, monkeypatch, name):
    monkeypatch.setattr(documents, "PICTURE_PART", 30)
    content = Random(1).randbytes(100)
    cast.start()
    poster = hand_out(cast, "Poster", content=content)
    cast.gm.do(atmosphere.set_mood, picture=poster.picture)

    page = soup(download(cast.owner, name, format="html"))

    (image,) = page.select("img")
    assert b64decode(image["src"].removeprefix("data:image/webp;base64,")) == content
    assert page.select_one(".gallery a")["href"] == f"#{image['id']}"


def test_search_and_exports_keep_to_the_chosen_game_session_and_tabs(cast):
    for name in ("First", "Second"):
        cast.start()
        hand_out(cast, name)
        cast.end()
        cast.confirm("aya", "ren")
    who, first = cast.owner, GameSession.objects.first().key

    def found(**query):
        return words(soup(who.get(who.url("journal"), query)), ".shelved h3")

    assert reads(who, ".shelved h3", SHELF) == found(q="says") == "Second First"
    assert found(q="says", session=first) == found(q="first 🌙") == "First"
    assert found(q="says", tabs="chatter") == found() == ""
    assert export(who, "text", session=first).text.endswith(
        "-- Shelf --\n\n[Handout] First [With a picture]\n    First says <b>🌙\n"
    )
    assert "says" not in export(who, "text", tabs="chatter").text
