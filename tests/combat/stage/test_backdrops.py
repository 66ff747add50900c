from django.contrib.staticfiles import finders

from campaigns.models import Upload
from combat.stage.atmosphere.ambience import ambience
from combat.stage.atmosphere.models import Backdrop
from combat.table.commands.staging import next_slot
from tests.buttons import accepted, words
from tests.cast import soup
from tests.media import photo


def backdrop(cast):
    return ambience(cast.campaign).backdrop.split("/backdrops/")[-1]


def test_ours_follow_the_calendar_and_it_is_night_between_game_sessions(cast):
    seen = [backdrop(cast)]
    cast.start()
    seen.append(backdrop(cast))
    accepted(cast.gm.submit("mood", picture="lake"))
    for slot in range(3):
        cast.gm.do(next_slot, slot)
        seen.append(backdrop(cast))
    cast.end()

    assert [*seen, backdrop(cast)] == [
        *("street.svg#night", "street.svg#day"),
        *("lake.svg#dusk", "lake.svg#night", "lake.svg#day"),
        "street.svg#night",
    ]


def test_ours_and_the_uploads_are_one_choice(cast):
    def chosen():
        return cast.gm.form("mood")["picture"][0]

    cast.start()
    assert chosen() == "street"
    accepted(cast.gm.submit("mood", picture="shrine", new_picture=photo()))
    key = Upload.objects.get().key
    url = cast.gm.url("upload", key)
    assert (chosen(), backdrop(cast)) == (key, url)
    offered = [
        each["src"].split("/backdrops/")[-1]
        for each in cast.gm.page("mood").select(".thumbnails img")
    ]
    assert offered == [url, *(f"{name}.svg#day" for name in Backdrop.values)]

    accepted(cast.gm.submit("mood", picture="room"))
    assert (chosen(), backdrop(cast)) == ("room", "room.svg#day")
    accepted(cast.gm.submit("mood", picture=key))
    assert backdrop(cast) == url
    cast.gm.press("upload-delete", key)
    assert (chosen(), backdrop(cast)) == ("room", "room.svg#day")


def test_a_choice_that_another_has_changed_or_that_is_gone_is_not_saved(cast):
    cast.start()
    opened = cast.gm.form("mood")
    accepted(cast.gm.submit("mood", picture="lake"))

    accepted(cast.gm.press("mood", **opened | {"title": "Dusk"}))
    clash = soup(cast.gm.press("mood", **opened | {"picture": "room"}))
    gone = soup(cast.gm.submit("mood", picture="0123456789ab"))

    assert "“Lake”" in words(clash, ".error")
    assert words(gone, ".error") == "That picture has been deleted. Choose another."
    assert backdrop(cast) == "lake.svg#day"


def test_every_backdrop_has_its_file():
    assert [name for name in Backdrop.values if not finders.find(f"img/backdrops/{name}.svg")] == []
