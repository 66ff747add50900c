"""What a link holds, and what it never does."""

import pytest
from django.test import Client

from campaigns.journal import wording
from campaigns.journal.acts import Act
from campaigns.models import Entry, GameSession, Member, Upload
from combat.chat.amending import delete, reword
from combat.chat.commands import say
from combat.models import Handout
from combat.replay.steps import TOLD as TOLD_TO_MEMBERS
from combat.stage.atmosphere.commands import delete_upload
from combat.stage.handouts import commands as handouts
from tests.cast import Browser
from tests.released.files import ARCHIVE
from tests.tsukiyono.archive.files import imported
from tests.tsukiyono.sharing.marked import TOLD
from tests.tsukiyono.sharing.outsiders import Visit, shared
from tsukiyono.sharing.retelling import STORY
from tsukiyono.sharing.ways_in import without_ways_in

thorough = pytest.mark.thorough


def test_it_serves_the_public_story_and_its_files_and_nothing_else(marked):
    cast, path = marked.cast, shared(marked.cast.gm)

    visit = Visit(path)

    assert [each for each in TOLD if each not in visit.story] == []
    assert "hush" not in visit.everything.lower()
    assert "Secret boss" not in visit.everything
    assert "A secret roll" not in visit.everything
    keys = [cast.campaign.key, *Member.objects.values_list("key", flat=True)]
    assert [each for each in keys if each in visit.everything] == []
    assert all(each.startswith(path) for each in visit.addresses)
    assert visit.file_keys == marked.shown
    served = {
        key
        for key in Upload.objects.values_list("key", flat=True)
        if cast.gm.get(f"{path}files/{key}/").status_code == 200
    }
    assert served == marked.shown


def test_every_listed_event_exists():
    assert wording.events.keys() >= STORY


def test_outsiders_miss_nothing_of_the_story_that_members_are_told():
    """Whoever adds an event to replays decides here whether it may name a member."""
    assert {"rolled_in_secret"} == TOLD_TO_MEMBERS - STORY


@thorough
def test_it_is_the_same_whoever_is_signed_in_and_the_same_as_the_preview(marked):
    cast, path = marked.cast, shared(marked.cast.gm)
    preview = cast.owner.url("sharing-preview", GameSession.objects.get().key)

    def seen(root, client):
        visit = Visit(root, client)
        return (str(visit.page) + visit.story).replace(root, "ROOT/")

    strangers = seen(path, Client())

    assert seen(path, cast.gm) == seen(path, cast.owner) == strangers
    assert seen(preview, cast.gm) == seen(preview, cast.owner) == strangers


@thorough
def test_what_is_taken_back_later_goes_from_it_with_its_files(marked):
    cast, path = marked.cast, shared(marked.cast.gm)
    handout, music = Handout.objects.get(name="For all eyes"), Upload.objects.get(purpose="music")

    def line(words):
        return Entry.objects.get(events__icontains=words)

    for browser, command, arguments, gone in [
        (cast.owner, delete, [line("Aya speaks")], "Aya speaks"),
        (cast.owner, reword, [line("As myself"), "Reworded"], "As myself"),
        (cast.gm, handouts.hide, [handout], handout.picture.key),
        (cast.gm, delete_upload, [music], music.key),
    ]:
        assert gone in Visit(path).story
        browser.do(command, *arguments)
        assert gone not in Visit(path).everything
    assert Client().get(f"{path}files/{handout.picture.key}/").status_code == 404


@thorough
def test_a_bookmark_on_a_line_that_is_then_deleted_opens_at_the_next_step(marked):
    path, line = shared(marked.cast.gm), Entry.objects.get(events__icontains="Aya speaks")
    places = Visit(path).page.select_one("#player")["data-places"].split(" ")
    marked.cast.owner.do(delete, line)

    def start(at):
        return int(Visit(f"{path}?at={at}").page.select_one("#player")["data-start"])

    assert start(f"{line.key}-1") == places.index(line.key) > 0
    assert start("%00") == start("unknown") == 0


@thorough
def test_a_later_edit_reaches_the_shelf_and_no_outsider(marked):
    cast, path = marked.cast, shared(marked.cast.gm)
    handout = Handout.objects.get(name="For all eyes")

    def read(words):
        return words in Visit(path).everything, words in cast.owner.page("shelf").text

    assert read("For all eyes") == (True, True)
    cast.gm.do(Act.update, handout, text="A slip mended")
    cast.gm.do(Act.update, handout.scenario, summary="A new trailer", notes="The culprit")
    assert read("A slip mended") == read("A new trailer") == (False, True)
    assert read("The culprit") == (False, False)

    cast.gm.do(handouts.show_to, handout, [cast.spectator.member])
    cast.gm.do(Act.update, handout, text="For one reader")
    assert read("For one reader") == read("A slip mended") == (False, False)


@thorough
def test_a_link_reaches_no_other_game_session(marked):
    cast = marked.cast
    cast.confirm("aya", "ren")
    cast.start()
    cast.gm.do(say, "The second night")
    cast.end()
    first, second = (shared(cast.gm, each) for each in GameSession.objects.all())
    music = Upload.objects.get(purpose="music").key

    assert "The second night" not in Visit(first).everything
    assert "The second night" in Visit(second).story
    assert Client().get(f"{second}files/{music}/").status_code == 404


@thorough
def test_a_pasted_invite_is_left_out_wherever_it_was_pasted(cast):
    invite = cast.campaign.invites.get()
    pasted = f"Come in: https://moon.example{invite.shared_path} now"
    cast.start()
    scenario = cast.table_row.scenario
    cast.gm.do(say, pasted)
    cast.gm.do(Act.update, scenario, summary=pasted)
    handout = cast.gm.do(Act.create, Handout, scenario=scenario, name="Door", text=pasted)
    cast.gm.do(handouts.show, handout)
    cast.end()

    visit = Visit(shared(cast.gm))

    assert visit.story.count("Come in: … now") == 3
    assert invite.token not in visit.everything


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("localhost:8000/join/abc-_d/です", "localhost:8000…です"),
        ("http://[::1]:8000/link/abc?x=1", "…"),
        ("https://moon.example/replay/abc/", "…"),
        ("https://moon.example/c/0123456789ab/characters/aya/", "…"),
        ("https://video.example/c/someone/", "https://video.example/c/someone/"),
        ("2024/1/2 and/or", "2024/1/2 and/or"),
        ('<img src="/replay/abc/files/1/">', '<img src="/replay/abc/files/1/">'),
    ],
)
def test_only_this_servers_addresses_are_left_out(typed, shown):
    assert without_ways_in(typed, "0123456789ab") == shown


@thorough
def test_a_game_session_of_the_first_release_names_no_member(db):
    gm = Browser(imported(ARCHIVE.read_bytes()))
    ended = GameSession.objects.exclude(ended_at=None)

    served = "".join(Visit(shared(gm, each)).everything for each in ended)

    private = [*Member.objects.values_list("name", flat=True), "unheard", "GM&#x27;s", "おやつ"]
    assert [each for each in private if each in served] == []
    assert "こんばんは" in served
    assert "the last train leaves" in served


@thorough
def test_the_first_releases_bare_names_are_kept_only_for_npcs(cast):
    cast.start_middle()
    for name in ("Thug", "A name that the GM once had"):
        cast.gm.do(say, "Words")
        entry = Entry.objects.last()
        entry.events[0]["values"] = {"name": name}
        entry.save()
    cast.end()

    story = Visit(shared(cast.gm)).story

    assert "<b>Thug</b></p>" in story
    assert "<b>GM</b></p>" in story
    assert "once had" not in story


@thorough
def test_the_names_that_people_typed_are_pointed_out(cast):
    cast.start()
    cast.owner.do(say, "Good. Thanks, ＴＯＭＯＥ! Bye.", speaker="aya")
    cast.gm.do(say, "It is making a noise.")  # Which holds "Aki".
    cast.gm.do(say, "Haru, come here", tab="chatter")
    cast.end()

    page = cast.gm.page("sharing", GameSession.objects.get().key)

    assert [each.text for each in page.select("#mentions summary b")] == ["Tomoe"]
    (passage,) = page.select("#mentions li")
    assert passage.text == "Thanks, ＴＯＭＯＥ! Log"
    assert "Thanks" in cast.gm.get(passage.a["href"]).text
