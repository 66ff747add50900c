"""A scene's title, picture and music, and the uploads that they come from."""

from io import BytesIO

import pytest
from django.templatetags.static import static
from PIL import Image

from campaigns.media import uploads
from campaigns.media.uploads import Media
from campaigns.models import Blob, Upload
from campaigns.rules.outcomes import Refusal
from combat.models import Handout, Mood
from combat.stage.atmosphere import commands as atmosphere
from combat.stage.handouts import commands as handouts
from combat.table.commands import undo
from tests.buttons import accepted, reads, refusal, words
from tests.cast import soup
from tests.combat.play import all_read, ap, declare, tonight
from tests.media import photo, tune
from tests.wording import worded

RAIN = Media(b"drops", "audio/mpeg", "Rain")


def on_show(browser):
    """The addresses of the picture and the music."""
    stage = browser.page("table").select_one("[data-backdrop]")
    return stage["data-backdrop"], stage.get("data-music")


def test_the_gm_sets_a_title_a_picture_and_music_on_the_spot(cast):
    cast.start()
    files = {
        "new_picture": photo("Secret.jpg", (2400, 100)),
        "new_music": tune("mp3", "Secret.mp3"),
    }

    accepted(cast.gm.submit("mood", title="<i>裏路地</i>", **files))

    assert all_read(cast, ".scene-title") == "<i>裏路地</i>"
    assert all_read(cast, ".e-scene_titled") == "Scene: <i>裏路地</i>"
    picture, music = (cast.spectator.get(url) for url in on_show(cast.spectator))
    assert Image.open(BytesIO(picture.content)).size == (2400, 100)
    assert (music["Content-Type"], music["X-Content-Type-Options"]) == ("audio/mpeg", "nosniff")
    assert b"Telltale" not in picture.content + music.content
    assert "Secret" not in str([cast.owner.page("table"), cast.owner.page("journal")])


def test_an_upload_made_ahead_reaches_players_only_while_it_is_at_the_table(cast):
    assert "Rain" in words(soup(cast.gm.submit("uploads", music=tune("mp3"))), ".library")
    key = Upload.objects.get().key
    url = cast.owner.url("upload", key)
    cast.start()
    assert cast.owner.get(url).status_code == 404

    accepted(cast.gm.submit("mood", music=key))
    played = cast.owner.get(url)
    again = {"if-none-match": played["ETag"]}
    assert set(played["Cache-Control"].split(", ")) == {"private", "no-cache"}
    assert cast.owner.get(url, headers=again).status_code == 304
    accepted(cast.gm.submit("mood", music=""))
    assert cast.owner.get(url, headers=again).status_code == 404
    accepted(cast.gm.submit("mood", music=key))
    cast.end()

    assert [each.get(url).status_code for each in (cast.owner, cast.gm)] == [404, 200]


def test_a_new_file_replaces_the_chosen_one_and_leaves_anothers_edit_alone(cast):
    cast.start()
    accepted(cast.gm.submit("mood", new_picture=photo("First.jpg")))
    opened = cast.gm.form("mood")
    accepted(cast.gm.submit("mood", title="Dusk"))

    accepted(cast.gm.press("mood", **opened, new_picture=photo("Second.jpg")))

    assert Mood.objects.values_list("title", "picture__name").get() == ("Dusk", "Second")


def kept_files(page):
    return [field["name"] for field in page.select("[type=file][hx-preserve]")]


def test_a_bad_file_keeps_what_was_typed_and_the_good_file_and_stores_nothing(cast):
    cast.start()

    page = soup(cast.gm.submit("mood", title="Dusk", new_picture=photo(), new_music=photo()))

    assert "not an MP3" in words(page, ".error")
    assert page.select_one("[name=title]")["value"] == "Dusk"
    assert kept_files(page) == ["new_picture"]
    assert kept_files(soup(cast.gm.submit("uploads", picture=tune("mp3"), music=tune("mp3")))) == [
        "music"
    ]
    assert "Choose a file" in words(soup(cast.gm.submit("uploads")), ".callout")
    assert not Upload.objects.exists()


def test_files_stay_chosen_through_any_other_error_or_a_conflict_until_they_are_stored(cast):
    cast.start()
    accepted(cast.gm.submit("mood", title="Noon"))
    opened, letter = cast.gm.form("mood"), tonight(cast, Handout, "Secret letter")
    accepted(cast.gm.submit("mood", title="Dusk"))
    files = {"new_picture": photo(), "new_music": tune("mp3")}

    clash = soup(cast.gm.press("mood", **opened | {"title": "Dawn"}, **files))
    nameless = soup(cast.gm.submit("handout-edit", letter.key, name="", new_picture=photo()))

    assert "Dusk" in words(clash, ".error")
    assert (kept_files(clash), kept_files(nameless)) == ([*files], ["new_picture"])
    assert kept_files(soup(cast.gm.submit("uploads", picture=photo()))) == []


def test_the_gm_is_told_at_upload_that_not_everyone_can_hear_an_ogg(cast):
    cast.start()

    on_the_spot = soup(cast.gm.submit("mood", new_music=tune("opus", "Rain.ogg")))
    ahead = soup(cast.gm.submit("uploads", music=tune("vorbis", "Wind.ogg")))
    mp3 = soup(cast.gm.submit("uploads", music=tune("mp3", "Sea.mp3")))

    assert "“Rain” is an Ogg file. Listeners on an iPhone" in words(on_the_spot, ".callout")
    assert "“Wind” is an Ogg file" in words(ahead, ".callout")
    assert not mp3.select(".callout")
    assert words(mp3, ".library li:has(.tag) b") == "Wind Rain"
    assert cast.owner.get(on_show(cast.owner)[1])["Content-Type"] == "audio/ogg"


def test_deleting_an_upload_frees_its_room_and_takes_it_off_the_table(cast, monkeypatch):
    monkeypatch.setattr(uploads, "MOST_MEGABYTES", 1)
    cast.start()
    accepted(cast.gm.submit("mood", new_music=tune("wav", seconds=4)))
    assert "750.0 KB of 1.0 MB" in reads(cast.gm, ".usage", ("uploads",))
    response = cast.gm.submit("uploads", music=tune("wav", seconds=2))
    assert refusal(response) == worded("uploads_full", megabytes=1)
    old = Upload.objects.get()

    cast.gm.press("upload-delete", old.key)

    assert on_show(cast.owner) == (static("img/backdrops/street.svg") + "#day", None)
    assert not Blob.objects.exists()
    accepted(cast.gm.submit("mood", new_music=tune("wav", seconds=2)))
    with pytest.raises(Refusal, match="upload_gone"):
        cast.gm.do(lambda act: atmosphere.set_mood(act, music=old))


def test_a_portrait_is_no_part_of_the_library(cast):
    portrait = cast.owner.do(uploads.store_upload, RAIN, Upload.Purpose.PORTRAIT)

    assert cast.gm.press("upload-delete", portrait.key).status_code == 404


def test_undo_steps_over_the_atmosphere_and_leaves_it(cast):
    cast.start_middle()
    declare(cast, "aya", "wait")
    before, letter = undo.steps(cast.campaign), tonight(cast, Handout, "Secret letter")
    cast.gm.do(atmosphere.set_mood, title="Dusk", music=RAIN)
    cast.gm.do(handouts.show_to, letter, [cast.owner.member])
    cast.gm.do(handouts.show, letter)
    assert undo.steps(cast.campaign) == before

    cast.gm.do(undo.undo, before[0].key, before[0].key)

    assert ap(cast, "aya") == [10]
    assert all_read(cast, ".scene-title, .handouts b") == "Secret letter Dusk"
