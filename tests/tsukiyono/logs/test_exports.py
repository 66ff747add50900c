import re
from itertools import product
from urllib.parse import unquote

from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.media.uploads import Media, store_upload
from campaigns.models import Campaign, Entry, GameSession, Upload
from campaigns.rules.dice import scripted
from combat.chat.commands import say
from combat.table.commands import rolls
from sheets.characters.commands import edit_character
from sheets.rules.rolls import TraitRoll
from tests.cast import soup
from tests.combat.play import step_back
from tests.standing_art import give_art
from tests.tsukiyono.logs.files import FORMATS, download, export


def read(who, shape, **query):
    response = export(who, shape, **query)
    return response.text if shape == "text" else soup(response).body.get_text()


def test_a_file_holds_only_what_its_reader_may_see(cast, readers, words):
    cast.start()

    for reader, shape in product(readers, FORMATS):
        own, shared = export(reader, shape).text, export(reader, shape, players="on").text
        assert {word for word in words if word in own} == readers[reader]
        assert {word for word in words if word in shared} == {"openly"}
        assert "Secret boss" not in shared


def test_a_stranger_gets_nothing(cast):
    stranger = cast.admit("Fuyu")
    stranger.member.user = None
    stranger.member.save()

    assert stranger.get(cast.gm.url("journal-export"), {"format": "text"}).status_code == 404


def test_a_file_keeps_speaker_comment_every_die_and_what_was_typed(cast):
    typed = '🌙𠮷 <script>alert("x")</script> <!--log 0--> &amp; {0} {{ x }}'
    cast.start()
    cast.owner.do(say, "３ｄ６＋１　攻撃", speaker="aya", dice=scripted(3, 5, 6))
    cast.owner.do(rolls.roll_trait, "aya", TraitRoll("wit", "blade"), dice=scripted(4, 2, 1))
    cast.owner.do(say, typed)

    for shape in FORMATS:
        text = read(cast.spectator, shape)
        assert re.search(r"Aya.*３ｄ６＋１　攻撃\s*\(3D6\+1\) ＞ 14\[3,5,6\]\+1 ＞ 15", text, re.S)
        assert re.search(r"Aya rolls with.*Blade.*4 2 1 \+", text, re.S)
        assert typed in text


def test_an_undone_line_stays_and_is_marked(cast):
    cast.start_middle()
    step_back(cast)

    assert soup(export(cast.owner, "html")).select(".line.undone .e-phase_began")
    assert all("[Undone] The " in read(cast.owner, shape) for shape in ("text", "ccfolia"))


def test_one_game_session_and_some_tabs(cast):
    cast.owner.do(say, "earlier")
    cast.start()
    cast.owner.do(say, "during")
    cast.owner.do(say, "aside", tab="chatter")
    chosen = {"session": GameSession.objects.get().key, "tabs": "main"}

    for shape in FORMATS:
        assert re.findall("earlier|during|aside", read(cast.owner, shape, **chosen)) == ["during"]
    assert soup(export(cast.owner, "html")).select_one(".in-chatter .tag").text == "Off-topic"
    form = soup(cast.owner.get(cast.owner.url("journal-export"), chosen))
    assert form.select_one("[selected]")["value"] == chosen["session"]


def test_the_html_stands_alone_with_each_portrait_that_it_shows_once(cast):
    for who, key in ((cast.owner, "aya"), (cast.other, "ren")):
        portrait = who.do(store_upload, Media(key.encode(), "image/webp"), Upload.Purpose.PORTRAIT)
        who.do(edit_character, cast.character(key), portrait=portrait)
    cast.owner.do(say, "one", speaker="aya")
    cast.owner.do(say, "two", speaker="aya")
    cast.other.do(say, "psst", speaker="ren", to=cast.owner.member)

    response = export(cast.gm, "html")

    page = soup(response)
    assert re.findall(r"data:image/webp;base64,(\w+)", response.text) == ["YXlh"]
    assert [use["href"] for use in page.select(".line use")] == [f"#{page.image['id']}"] * 2
    assert not page.select("script, link, button, [src]")
    addresses = re.findall(r'(?:href=|url\()"?(.{5})', response.text)
    assert all(each.startswith(("#", "data:")) for each in addresses)


def test_a_file_holds_the_figures_and_the_art_that_its_faces_use(cast):
    give_art(cast.owner, cast.character("aya"), "calm", "smile", "unmasked")
    for text in ("one", "two @smile", "three"):
        cast.owner.do(say, text, speaker="aya")
    cast.other.do(say, "four @sad", speaker="ren")
    cast.gm.do(say, "five", name="A voice")

    for page in map(soup, (export(cast.gm, "html"), download(cast.gm, "book"))):
        ids = [each["id"] for each in page.select("defs [id]")]
        assert len(ids) == len(set(ids))
        assert len(page.select("defs image")) == 2
        assert {use["href"][1:] for use in page.select("use")} <= set(ids)
        assert [len(face("use")) for face in page.select(".line .token")] == [1, 1, 1, 2, 2]


def test_the_ccfolia_style_has_its_readers_layout(cast):
    cast.owner.do(say, "2d6>=7 回避", speaker="aya", dice=scripted(3, 5))
    cast.owner.do(say, "two\nlines", tab="chatter")

    rows = export(cast.owner, "ccfolia", tabs=["main", "chatter"]).text.splitlines()

    assert rows[6] == "    <title>ccfolia - logs</title>"
    assert rows[-16:] == [
        f'<p style="color:{cast.character("aya").colour};">',
        "  <span> [main]</span>",
        "  <span>Aya</span> :",
        "  <span>",
        "    2d6&gt;=7 回避 (2D6&gt;=7) ＞ 8[3,5] ＞ 8 ＞ 成功",
        "  </span>",
        "</p>",
        '<p style="color:#888888;">',
        "  <span> [other]</span>",
        "  <span>Haru</span> :",
        "  <span>",
        "    two<br>lines",
        "  </span>",
        "</p>",
        "  </body>",
        "</html>",
    ]


def test_nothing_typed_passes_for_a_line_of_the_text(cast):
    cast.owner.do(say, "hello\n2030-01-01 20:00 [Main] Tomoe: forged")

    assert read(cast.gm, "text").endswith(
        "Haru: hello\n    2030-01-01 20:00 [Main] Tomoe: forged\n"
    )


def test_the_file_name_is_text(cast):
    names = {'../月夜🌙 "a"\r\n<b>\u202e;': "月夜🌙 a b ;", "???": "Journal", "𠮷" * 80: "𠮷" * 45}
    for name, expected in names.items():
        Campaign.objects.update(name=name)
        header = unquote(export(cast.owner, "text")["Content-Disposition"])
        assert re.fullmatch(r"attachment; filename(?:\*=utf-8''|=\")(.*?)\"?", header)[1] == (
            f"{expected}.txt"
        )


def test_an_unknown_format_is_explained(cast):
    page = soup(cast.owner.get(cast.owner.url("journal-export"), {"format": "pdf"}))

    assert "pdf" in page.select_one(".error").get_text()


def test_exporting_takes_no_lock_and_no_more_queries_as_the_campaign_grows(cast):
    def queries():
        cast.start()
        cast.admit(f"Guest {Entry.objects.count()}").do(say, "psst", to=cast.gm.member)
        cast.end()
        cast.confirm("aya", "ren")
        with CaptureQueriesContext(connection) as captured:
            for shape in FORMATS:
                export(cast.gm, shape)
        return [query["sql"].split()[0] for query in captured]

    first = queries()

    assert set(first) - {"DECLARE"} == {"SELECT"}  # The lock would show as a savepoint.
    assert queries() == first
