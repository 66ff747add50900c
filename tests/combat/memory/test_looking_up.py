import pytest

from combat.memory.words import Words
from combat.models import Npc
from combat.scenarios import commands as scenarios
from combat.stage.atmosphere.commands import set_mood
from tests.buttons import reads, words
from tests.cast import soup
from tests.combat.play import tonight
from tests.combat.stage.showing import hand_out, picture
from tests.tsukiyono.logs.files import download


def look_up(who, query):
    return soup(who.get(who.url("memory-look-up"), {"q": query}))


@pytest.mark.parametrize(
    ("query", "text", "is_found"),
    [
        ("はる", "ハル婆", True),
        ("ﾊﾞｽ", "ばす停", True),
        ("ＴＲＡＭ　last", "The last tram", True),
        ("白瀬澪", "白瀬　澪", True),
        ("ジョン・ドウ", "ジョンドウ", True),
        ("きっぷ", "濡れた｜切符《きっぷ》", True),
        ("れた切符を", "濡れた｜切符《きっぷ》を", True),
        ("lasttram", "The last tram", False),
        ("はる 爺", "ハル婆", False),
    ],
)
def test_words_are_found_however_they_are_typed(query, text, is_found):
    assert Words.of(query).are_in(text) == is_found


def test_the_table_searches_every_game_session_for_what_its_reader_was_shown(cast):
    cast.start_middle()
    hand_out(cast, "キップ")
    cast.gm.do(scenarios.edit, tonight(cast, Npc, "Thug"), description="きっぷ売り <b>")
    cast.end()
    cast.confirm("aya", "ren")
    cast.start()
    hand_out(cast, "ｷｯﾌﾟの裏", cast.owner)

    mine, theirs = look_up(cast.owner, "きっぷ"), look_up(cast.other, "きっぷ")

    assert words(mine, ".shelved .text") == "ｷｯﾌﾟの裏 says <b>🌙 キップ says <b>🌙"
    assert words(theirs, ".shelved h3") == "キップ"
    assert words(theirs, ".entry .text, .met") == "きっぷ売り <b>"
    assert "Nothing that you were shown" in look_up(cast.other, "の裏").text
    assert "at most 200" in words(look_up(cast.other, "あ" * 201), ".error")
    assert words(look_up(cast.other, ""), ".fold > summary") == "Session 1: The heist"
    book = soup(download(cast.other, "book"))
    assert words(book, "#whos-who summary b") == "Thug Door"
    assert not book.select("#whos-who a")


def test_the_shelf_keeps_the_scenes_that_had_no_picture_of_their_own(cast):
    cast.start()
    for mood in (
        {"title": "Shore", "backdrop": "lake"},
        {"title": "Roof", "picture": picture("File")},
        {"title": "", "backdrop": "shrine", "picture": None},
        {"title": "Shore", "backdrop": "lake"},
    ):
        cast.gm.do(set_mood, **mood)

    views = cast.owner.page("shelf").select(".places img")

    assert [each["src"].rpartition("/")[2] for each in views] == [
        "lake.svg#dusk",
        "shrine.svg#dusk",
    ]
    assert reads(cast.owner, ".places li, .gallery li", ("shelf",)) == "Roof Shore"
    assert words(look_up(cast.owner, "shore"), ".places li") == "Shore"
