from campaigns.models import Entry
from combat.models import Handout
from tests.buttons import accepted, reads, refusal, tap
from tests.cast import soup
from tests.media import photo
from tests.wording import worded


def secret_map(cast):
    """Prepared with a picture, and copied for tonight."""
    accepted(cast.gm.submit("handout-add", "heist", name="Secret map", new_picture=photo()))
    cast.start()
    return Handout.objects.filter(name="Secret map").last()


def show_to(cast, handout, *browsers):
    members = [each.member.key for each in browsers]
    accepted(cast.gm.submit("handout-readers", handout.key, members=members))


def has(browser, handout):
    """Whether the page lists it, and whether its picture is served."""
    listed = browser.page("table").select(f"#handout-{handout.key} img")
    return bool(listed), browser.get(browser.url("upload", handout.picture.key)).status_code == 200


def test_a_handout_for_some_sends_the_others_nothing_at_all(live, cast):
    handout = secret_map(cast)
    reader, *others = (live.open(each) for each in (cast.owner, cast.other, cast.spectator))
    journal = cast.other.page("journal").main
    for socket in (reader, *others):
        socket.news()

    show_to(cast, handout, cast.owner)
    accepted(cast.gm.submit("handout-edit", handout.key, text="X marks it", new_picture=photo()))
    assert "X marks it" in str(reader.news())
    tap(cast.gm, f"#toggle-{handout.key}")

    assert "Secret map" not in reader.shown()[0]["handouts"]
    assert [socket.news() for socket in others] == [[], []]
    assert cast.other.page("journal").main == journal


def test_readers_are_each_told_once_and_not_of_each_other(cast):
    handout = secret_map(cast)
    show_to(cast, handout, cast.owner)
    alone = reads(cast.owner, "#region-handouts")

    show_to(cast, handout, cast.owner, cast.spectator)

    assert reads(cast.owner, "#region-handouts") == alone
    assert reads(cast.owner, ".e-handout_shown_to") == "Handout for Haru: Secret map"
    assert reads(cast.spectator, ".e-handout_shown_to") == "Handout for Aki: Secret map"
    assert reads(cast.gm, ".handouts .tag") == "Shown to Haru Shown to Aki"
    assert Entry.objects.exclude(reader=None).count() == 2


def test_a_handout_and_its_picture_go_to_some_then_all_then_none(cast):
    handout, yes, no = secret_map(cast), (True, True), (False, False)

    def who():
        return [has(each, handout) for each in (cast.owner, cast.other)]

    assert who() == [no, no]
    show_to(cast, handout, cast.owner)
    assert who() == [yes, no]
    show_to(cast, handout, cast.other)
    assert who() == [no, yes]
    tap(cast.gm, f"#show-{handout.key}")
    assert who() == [yes, yes]
    tap(cast.gm, f"#toggle-{handout.key}")
    assert who() == [no, no]
    assert refusal(cast.gm.press("handout-hide", handout.key)) == worded("already_done")


def test_a_page_is_told_which_to_open_and_a_reader_can_ask_for_one_off_the_table(cast):
    handout = secret_map(cast)
    accepted(cast.gm.submit("handout-edit", handout.key, text="<b>｜地図《ちず》"))
    show_to(cast, handout, cast.owner)
    tap(cast.gm, f"#shelve-{handout.key}")

    def to_open(browser):
        return browser.page("table").select_one(".handouts").get("data-shown")

    def asking(browser, key=handout.key):
        return browser.get(browser.url("handout-open", key))

    assert [to_open(each) for each in (cast.owner, cast.other, cast.gm)] == [handout.key, "", None]
    cast.end()
    leaf = soup(asking(cast.owner)).select_one(".leaf")
    assert (leaf.rt.text, leaf.b, bool(leaf.select("[data-zoom] img"))) == ("ちず", None, True)
    accepted(cast.gm.press("handout-hide", handout.key))
    for answer in (asking(cast.owner), asking(cast.other), asking(cast.other, "never")):
        assert answer.status_code == 404
        assert soup(answer).select_one("#problem").text == "This handout has been taken back."


def test_a_push_words_what_could_be_kept_in_the_readers_language(live, cast):
    cast.start()
    cast.gm.cookies["django_language"] = "ja"
    socket = live.open(cast.gm, "scenario", cast.table_row.scenario.key)

    accepted(cast.gm.submit("npc-edit", cast.npc("Door"), notes="Rusty"))

    assert '<dt class="muted">秘密のメモ</dt>' in str(socket.news())
