from django.db import connection
from django.template.loader import render_to_string
from django.test.utils import CaptureQueriesContext

from campaigns.game_sessions.commands import edit_game_session
from campaigns.models import GameSession
from campaigns.rules.outcomes import event
from combat.chat.commands import say
from combat.table.commands import staging
from sheets.characters.commands import change_sheet, edit_character
from sheets.intersession import commands as intersessions
from sheets.rules import edits
from tests.buttons import texts
from tests.cast import soup
from tests.combat.play import flag, step_back
from tests.tsukiyono.logs.files import download


def play(cast, *keys):
    cast.start(*keys)
    cast.end()
    cast.confirm(*keys)


def told(page, topic):
    return texts(page, f".{topic} li")


def numbers(page, selector=".episode"):
    return [int(each["id"].removeprefix("session-")) for each in page.select(selector)]


def fell(cast, name):
    figure = cast.table.figures[cast.npc(name)]
    cast.gm.do(staging.edit_figure, figure.key, destroyed={each.key for each in figure.skills})


def test_it_begins_where_each_member_last_played_and_marks_what_they_missed(cast):
    assert "yet to begin" in cast.owner.page("recap").get_text()
    for keys in (["ren"], ["aya", "ren"], ["ren"], ["ren"]):
        play(cast, *keys)
    cast.start("aya", "ren")

    pages = [who.page("recap") for who in (cast.owner, cast.other, cast.gm, cast.spectator)]

    assert list(map(numbers, pages)) == [[2, 3, 4, 5], [4, 5], [4, 5], [1, 2, 3, 4, 5]]
    assert [numbers(page, ".missed") for page in pages] == [[3, 4], [], [], []]
    whole = soup(cast.owner.get(cast.owner.url("recap") + "?all"))
    assert (numbers(whole), numbers(whole, ".missed")) == ([1, 2, 3, 4, 5], [3, 4])


def test_it_tells_of_finds_the_fallen_bonds_moves_and_the_summary(cast):
    cast.start_middle()
    fell(cast, "Thug")
    cast.gm.do(
        change_sheet, cast.character("aya"), lambda s: edits.edit_trait(s, "office", plus=True)
    )
    cast.gm.do(change_sheet, cast.character("aya"), lambda s: edits.edit_trait(s, "blade", level=3))
    cast.gm.do(
        change_sheet, cast.character("ren"), lambda s: edits.edit_trait(s, "family", current=0)
    )
    cast.end(xp=30)
    cast.buy("aya", "grow:office", "grow:deck")
    cast.confirm("aya", "ren")
    cast.gm.do(edit_game_session, GameSession.objects.get(), summary="<i>月夜</i> 🌙")

    page = cast.owner.page("recap")

    assert page.select_one(".summary").get_text() == "<i>月夜</i> 🌙"
    assert told(page, "finds") == [
        "Flag won: Secret diary",
        "Clue, Secret diary: secret diary clue",
    ]
    assert told(page, "fallen") == ["Thug is gone."]
    assert told(page, "bonds") == [
        "Aya: Office, plus mark.",
        "Ren: Family, minus mark.",
        "Aya: Grow Office",
    ]
    assert told(page, "moves") == ["Ren: Home ranks down from With parents to A sofa."]


def test_what_was_taken_back_does_not_count(cast):
    cast.start_middle()
    fell(cast, "Thug")
    step_back(cast)
    for held in (True, False):
        cast.gm.do(staging.set_flag, flag(cast, "Secret address"), held=held)
    cast.end(xp=30)
    cast.buy("aya", "buy:cat")
    cast.confirm("aya")
    assert told(cast.owner.page("recap"), "topics") == ["Aya: Gain Cat"]

    cast.gm.do(intersessions.reopen, cast.character("aya"), "A slip")
    assert told(cast.owner.page("recap"), "topics") == []

    cast.confirm("aya")
    assert told(cast.owner.page("recap"), "topics") == ["Aya: Gain Cat"]


def test_it_holds_only_what_its_reader_may_see(cast):
    def note_for_the_gms(act):
        act.announce(event("gone", who="Thug"))
        act.record(event("clue", name="Aside", text="secret aside"))

    cast.start_middle()
    cast.gm.do(note_for_the_gms)
    cast.owner.do(say, '{"code": "gone"}')

    assert told(cast.gm.page("recap"), "topics") == ["Clue, Aside: secret aside", "Thug is gone."]
    for reader in (cast.owner, cast.spectator):
        assert told(reader.page("recap"), "topics") == ["Thug is gone."]


def test_the_invitation_leads_to_it(cast):
    html = render_to_string("logs/recap_invitation.html", {"campaign": cast.campaign})

    assert f'href="{cast.owner.url("recap")}"' in html


def test_the_book_has_the_cast_and_a_chapter_for_each_game_session(cast):
    cast.owner.do(say, "first of all")
    cast.start_middle()
    fell(cast, "Thug")
    cast.owner.do(say, "𠮷 <b>", speaker="aya")
    cast.end()
    cast.confirm("aya", "ren")
    cast.owner.do(say, "in between")
    cast.gm.do(edit_game_session, GameSession.objects.get(), summary="So it went.")
    cast.start()
    cast.owner.do(say, "again")

    book = soup(download(cast.spectator, "book"))

    assert texts(book, ".player h2.name") == ["Aya", "Ren"]
    assert "Blade" in texts(book, ".player .sheet")[0]
    assert texts(book, "#prologue .e-said") == ["first of all"]
    assert texts(book, "#session-1 :is(.summary, .e-said)") == [
        "So it went.",
        "𠮷 <b>",
        "in between",
    ]
    assert told(book.select_one("#session-1"), "fallen") == ["Thug is gone."]
    assert texts(book, "#session-2 .e-said") == ["again"]
    assert all(book.select(link["href"]) for link in book.select("[href]"))
    assert not book.select("script, link, button, [src]")


def test_the_book_holds_only_what_its_reader_may_see(cast, readers, words):
    cast.owner.do(edit_character, cast.character("aya"), notes="I am the mole")
    cast.start()
    hidden = {"I am the mole", "Secret boss", "Secret diary", "secret scenario notes"}

    for reader, visible in readers.items():
        own, shared = download(reader, "book").text, download(reader, "book", players="").text
        assert {word for word in words | hidden if word in own} == visible
        assert {word for word in words | hidden if word in shared} == {"openly"}


def test_neither_takes_the_lock_nor_more_queries_as_the_campaign_grows(cast):
    def queries(*keys):
        play(cast, *keys)
        with CaptureQueriesContext(connection) as captured:
            cast.spectator.page("recap")
            download(cast.spectator, "book")
        return [query["sql"].split()[0] for query in captured]

    cast.spectator.page("recap")  # The day's first request renews the sign-in.
    first = queries("aya")

    assert set(first) - {"DECLARE"} == {"SELECT"}
    assert queries("aya", "ren", "mio") == first
