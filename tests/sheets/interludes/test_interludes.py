import pytest

from campaigns.models import Entry
from combat.rules.actions import Phase
from combat.stage.interludes.pieces import pieces
from combat.table.commands import staging
from sheets.interludes import store
from sheets.intersession import commands as intersessions
from sheets.models import Diary, Intersession, Snapshot
from tests.buttons import reads, texts
from tests.cast import problem, soup
from tests.combat.script import prompting
from tests.released.files import ARCHIVE
from tests.sheets.interludes.resting import WORDS, key, rest, write
from tests.tsukiyono.archive.files import imported
from tests.wording import worded

thorough = pytest.mark.thorough


def write_for_ren(cast):
    cast.other.submit("diary-write", "ren", key(cast, "ren"), text="Back again.")


@pytest.fixture
def rested(cast):
    rest(cast)
    return cast


def changes(cast):
    return [
        each.changes for each in store.interludes(cast.campaign, store.confirmed(cast.campaign))
    ]


def test_a_fall_shows_the_old_job_giving_way_and_nothing_private(rested):
    write(rested)
    page = rested.spectator.page("interlude", "aya", key(rested))

    assert page.select_one(".interlude.is-down .life-sky > svg")
    assert texts(page, ".passage > *") == ["Clerk", "Temp"]
    assert len(page.select(".redrawn")) == changes(rested)[0].slots_changed > 0
    assert "Blade" in texts(page, "li:has(> .is-grown)")[0]
    assert "Office" in texts(page, "li:has(> .is-lost, > .is-weakened)")[0]
    assert texts(page, ".diary-words") == ["月夜に <b>lanterns</b>"]
    assert texts(page, ".diary-words rt") == ["つきよ"]
    assert "A spy" not in str(page)
    assert not page.select("#write-diary")


def test_a_confirm_of_the_first_release_is_worked_out_the_same(rested):
    kept = changes(rested)
    Intersession.objects.update(outcome={})

    assert changes(rested) == kept
    assert [each.mood for each in kept] == ["down", "quiet"]

    Snapshot.objects.filter(character__key="aya").delete()

    assert changes(rested) == kept[1:]


@thorough
@pytest.mark.django_db
def test_the_confirms_in_an_archive_of_the_first_release():
    campaign = imported(ARCHIVE.read_bytes()).campaign

    aya, ren, mio = (each.changes for each in store.interludes(campaign, store.confirmed(campaign)))

    assert {("promoted", "connection"), ("grown", "ability"), ("gained", "element")} <= {
        (each.way, each.kind) for each in aya.differences
    }
    assert aya.healed > 0
    assert "Busker" in [move.name for move in ren.moves]
    assert (99, 100) in [(each.old, each.new) for each in mio.learning]


@thorough
def test_what_a_gm_confirmed_waits_for_its_player_until_they_write(rested):
    waiting = "[id^=waiting-]"

    assert len(rested.other.page("table").select(waiting)) == 1
    assert not rested.owner.page("table").select(waiting)
    assert len(rested.spectator.page("table").select("#interludes .life-summary")) == 2

    write_for_ren(rested)

    assert not rested.other.page("table").select(waiting)


@thorough
def test_reopening_withdraws_it_and_the_next_confirm_brings_the_words_back(rested):
    write(rested)
    rested.gm.do(intersessions.reopen, rested.character("aya"), "")

    assert rested.other.page("interlude", "aya", key(rested)).select("#withdrawn")
    for page in (("table",), ("diaries",), ("sheet-diary", "aya")):
        assert "lanterns" not in str(rested.other.page(*page))
    assert "lanterns" in texts(rested.owner.page("sheet-diary", "aya"), ".set-aside")[0]

    rested.confirm("aya")

    assert "lanterns" in str(rested.other.page("table"))


@thorough
def test_the_words_outlast_taking_back_the_end(rested):
    write(rested)
    for who in ("aya", "ren"):
        rested.gm.do(intersessions.reopen, rested.character(who), "")
    assert rested.gm.submit("end-take-back").status_code == 204
    rested.end()
    rested.confirm("aya")

    assert "lanterns" not in str(rested.other.page("diaries"))

    rested.owner.submit("diary-write", "aya", key(rested))

    assert Diary.objects.get().text == WORDS
    assert "lanterns" in str(rested.other.page("diaries"))


@thorough
def test_two_tabs_and_a_long_entry_lose_nothing(rested):
    address = ("diary-write", "aya", key(rested))
    stale = rested.owner.form(*address)
    write(rested, "First")

    clash = soup(rested.owner.press(*address, **{**stale, "text": "Second"}))
    assert "“First”" in clash.get_text()
    assert texts(clash, "textarea") == ["Second"]
    assert rested.owner.press(*address, **stale).status_code == 204
    assert "at most 600 characters (it has 601)" in soup(write(rested, "月" * 601)).get_text()
    assert Diary.objects.get().text == "First"

    write(rested, " ")

    assert not Diary.objects.exists()


@thorough
def test_diaries_are_in_search_and_the_book(rested):
    write(rested)
    found = soup(rested.spectator.get(rested.spectator.url("journal"), {"q": "lanterns"}))

    assert found.select(f"a[href$='/diary/{key(rested)}/']")
    book = rested.spectator.get(rested.spectator.url("book")).getvalue().decode()
    assert "&lt;b&gt;lanterns" in book
    assert "/diary/" not in book


@thorough
def test_the_opening_tells_each_once(rested):
    write(rested, "One.\n\nTwo.")
    write_for_ren(rested)
    rested.start()
    assert not rested.owner.page("table").select("#tell-interlude")
    while button := rested.gm.page("table").select_one("#tell-interlude"):
        assert rested.gm.post(button["hx-post"]).status_code < 400
        assert problem(rested.gm.post(button["hx-post"])) == worded("interlude_moved_on")

    log = rested.spectator.page("table")
    assert texts(log, ".e-said") == ["One.", "Two.", "Back again."]
    assert texts(log, ".e-interlude_move") == ["Job: Clerk → Temp (Rank-down)"]
    assert len(log.select(".e-interlude_began")) == 2


@thorough
def test_next_plays_them_ahead_of_the_script(rested):
    write(rested, "One.\n\nTwo.")
    prompting.begin(rested, "The bell rings.\n\nNobody comes.")
    offered = []
    for _press in range(4):
        assert reads(rested.gm, ".cue-step.now") == prompting.coming(rested)
        offered.append(prompting.coming(rested))
        prompting.press(rested)

    assert offered == [
        "Since last time: Aya",
        "The diary of Aya, 1 of 2",
        "The diary of Aya, 2 of 2",
        "The bell rings.",
    ]
    assert prompting.told(rested).endswith("The bell rings.")


@thorough
def test_one_with_no_change_and_no_diary_takes_no_press(rested):
    rested.start()
    assert reads(rested.gm, "#mine-interludes > span:first-child") == "Since last time: Aya"

    rested.gm.press("interlude-tell", key(rested), 0)
    assert not rested.gm.page("table").select("#mine-interludes")

    write_for_ren(rested)
    assert reads(rested.gm, "#mine-interludes > span:first-child") == "Since last time: Ren"


@thorough
def test_the_script_skips_one_or_begins_without_them(rested):
    write_for_ren(rested)
    prompting.begin(rested, "The bell rings.\n\nNobody comes.")

    prompting.press(rested, "#script-skip")
    assert prompting.coming(rested) == "Since last time: Ren"

    prompting.press(rested, ".cue-step button")
    assert prompting.coming(rested) == "Nobody comes."
    assert rested.gm.page("table").select("#tell-interlude")


@thorough
def test_they_can_be_skipped_and_belong_to_the_opening(rested):
    write_for_ren(rested)
    rested.start()
    rested.gm.press("interlude-skip", key(rested))

    assert "Ren" in texts(rested.gm.page("table"), "#mine-interludes")[0]

    rested.gm.do(staging.change_phase, Phase.MIDDLE)

    assert not rested.gm.page("table").select("#mine-interludes")
    assert problem(rested.gm.press("interlude-tell", key(rested, "ren"), 0)) == worded(
        "interlude_moved_on"
    )


@thorough
def test_skipping_all_says_nothing_at_the_table(rested):
    rested.start()
    rested.gm.press("interlude-skip-all", key(rested))

    assert not rested.gm.page("table").select("#mine-interludes")
    assert Entry.objects.last().events == []


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("あ" * 30 + "。」" + "い" * 30, ["あ" * 30 + "。」", "い" * 30]),
        ("あ" * 30 + "、" + "い" * 30, ["あ" * 30 + "、", "い" * 30]),
        ("あ" * 48 + "｜月夜《つきよ》", ["あ" * 48, "｜月夜《つきよ》"]),
        ("あ" * 49 + "👩‍👩‍👧", ["あ" * 49, "👩‍👩‍👧"]),
        ("Done. " + "word " * 21, ["Done.", ("word " * 20).strip(), "word"]),
        ("One\nTwo\n \nThree", ["One\nTwo", "Three"]),
        ("", []),
    ],
)
def test_pieces_end_where_a_reader_would_pause(text, expected):
    assert pieces(text) == expected
