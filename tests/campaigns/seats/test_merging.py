import pytest

from campaigns.commands import join
from campaigns.journal.tabs import mark_read
from campaigns.models import Entry, Member, ReadMark, User
from combat.chat.commands import say
from combat.models import Handout
from combat.stage.handouts import commands as handouts
from combat.table.commands import staging
from sheets.characters.commands import edit_character, take_character
from sheets.intersession.commands import reopen
from tests.campaigns.visitors import handover_link, let_back_in, visitor
from tests.cast import Browser, problem, soup
from tests.combat.play import step_back
from tests.rows import everything_stored
from tests.sockets import live_parts
from tests.tsukiyono.archive.campaign import full_campaign
from tests.tsukiyono.archive.files import exported, imported
from tests.wording import worded


def merge(cast, twin, kept):
    return cast.gm.submit("member-merge", twin.member.key, into=kept.member.key)


def roster(cast):
    return [each.contents[0] for each in cast.gm.page("members").select("#region-members .person")]


def test_all_that_was_the_twins_becomes_the_members_and_both_sign_ins_work(cast):
    twin = cast.admit("Haru")
    phone = let_back_in(cast, twin)
    twin.do(take_character, cast.character("mio"))
    twin.do(edit_character, cast.character("mio"), notes="Mio's secret")
    cast.start()
    twin.do(say, "from the twin", to=cast.other.member)
    cast.other.do(say, "to the twin", to=twin.member)
    cast.other.do(say, "to the first", to=cast.owner.member)
    scenario = cast.table_row.scenario
    for name, readers in (("Both", (twin, cast.owner)), ("Twin's", (twin,))):
        handout = cast.gm.do(lambda act, n=name: act.create(Handout, scenario=scenario, name=n))
        cast.gm.do(handouts.show_to, handout, [each.member for each in readers])
    offer = cast.gm.page("members").select_one(f"#member-{twin.member.key} .row > button")
    assert offer["hx-get"] == cast.gm.url("member-merge", twin.member.key)

    assert cast.gm.submit("member-merge", twin.member.key).status_code == 204

    assert roster(cast) == ["Tomoe", "Haru", "Natsu", "Aki"]
    assert twin.member.key not in everything_stored()
    assert (cast.character("mio").owner, cast.character("mio").notes) == (
        cast.owner.member,
        "Mio's secret",
    )
    for browser in (cast.owner, twin, phone):
        page = soup(browser.get(cast.gm.url("table")))
        for words in ("from the twin", "to the twin", "to the first"):
            assert words in page.get_text()
        shown = page.select_one("#region-handouts").get_text()
        assert "Both" in shown
        assert "Twin's" in shown
        assert page.select("#key-notice")
    assert "the twin" not in cast.gm.page("table").get_text()
    assert "Haru was merged into Haru" in cast.spectator.page("table").get_text()


def test_the_further_read_mark_of_each_tab_is_kept(cast):
    twin, lines = cast.admit("Haru"), {}
    for tab in ("main", "info", "chatter"):
        for text in ("first", "second"):
            cast.gm.do(say, text, tab=tab)
            lines[tab, text] = Entry.objects.last().key
    marks = {
        cast.owner: [("main", "first"), ("info", "second")],
        twin: [("main", "second"), ("info", "first"), ("chatter", "second")],
    }
    for browser, read in marks.items():
        for line in read:
            mark_read((browser.member, lines[line]))

    merge(cast, twin, cast.owner)

    assert set(ReadMark.objects.values_list("member", "line__key")) == {
        (cast.owner.member.pk, lines[tab, "second"]) for tab in ("main", "info", "chatter")
    }


@pytest.mark.parametrize("key", ["0123abcdef45", "123456789012", "12345e789012"])
def test_what_the_twin_did_can_still_be_undone_and_reopened(cast, key):
    twin = cast.admit("Haru")
    Member.objects.filter(pk=twin.member.pk).update(key=key)
    twin.member.refresh_from_db()
    cast.start("ren")
    cast.end(xp=10)
    cast.gm.do(edit_character, cast.character("aya"), owner=twin.member)
    cast.confirm("ren")
    cast.start("aya")
    cast.gm.do(staging.change_phase, cast.table.phase.following)
    cast.gm.do(edit_character, cast.character("aya"), owner=cast.other.member, life=5)

    merge(cast, twin, cast.owner)

    step_back(cast)
    assert (cast.character("aya").owner, cast.character("aya").life) == (cast.owner.member, 20)
    cast.gm.do(reopen, cast.character("ren"), "")
    assert cast.character("ren").intersessions.get().is_open


@pytest.mark.django_db
def test_a_campaign_with_a_row_of_every_model_keeps_no_trace_of_the_twin_and_moves_house():
    cast = full_campaign()
    kept = cast.admit("Fuyu", "spectator")

    for twin in (cast.owner, cast.other):
        assert merge(cast, twin, kept).status_code == 204
        assert twin.member.key not in everything_stored()

    copy = imported(exported(cast.gm.member))
    members = Member.objects.filter(campaign=copy.campaign, removed=False)
    assert members.get(name="Fuyu").role == "player"
    assert not members.filter(name__in=["Haru", "Natsu"]).exists()


def test_every_model_names_members_in_a_way_that_a_merge_understands():
    relations = [each for each in Member._meta.get_fields(include_hidden=True) if each.is_relation]

    for relation in (each for each in relations if each.auto_created):
        assert relation.one_to_many, relation
        assert not relation.related_model._meta.unique_together, relation


def test_an_open_page_equals_a_fresh_one_after_a_merge(live, cast):
    twin = cast.admit("Haruka")
    cast.other.do(say, "psst", to=twin.member)
    sockets = {each: live.open(each) for each in (cast.gm, cast.owner, cast.other)}
    twins = live.open(twin)

    merge(cast, twin, cast.owner)

    # Those who now share the seat are made to connect again, on which their pages are told so.
    for browser, socket in ((cast.owner, sockets[cast.owner]), (twin, twins)):
        socket.news()
        assert socket.close_code == 4000
        sockets[browser] = live.open(browser)
    for browser, socket in sockets.items():
        assert socket.shown() == live_parts(browser.page("table"))


def test_a_gm_merges_nobody_with_a_gm_a_removed_member_or_themselves(cast):
    second = cast.admit("Fuyu", "gm")
    cast.gm.submit("member-remove", cast.spectator.member.key)

    for kept in (cast.gm, second, cast.spectator, cast.owner):
        assert soup(merge(cast, cast.owner, kept)).select_one(".error")
    for twin in (cast.gm, second):
        assert problem(merge(cast, twin, cast.owner)) == worded("gms_are_not_merged")
    gone = cast.gm.press("member-merge", cast.spectator.member.key, into=cast.owner.member.key)
    assert (gone.status_code, Member.objects.count()) == (404, 5)


@pytest.mark.parametrize("role", ["player", "gm"])
def test_someone_who_joined_again_and_then_gets_a_handover_link_ends_as_one_member(cast, role):
    old = cast.admit("Fuyu", role)
    again = Browser(join(cast.campaign, User.objects.create_user("Fuyu"), "Fuyu", "player"))
    again.do(take_character, cast.character("mio"))
    link = handover_link(cast.gm, old)

    asked = soup(again.post(link))
    assert "has already joined as Fuyu" in asked.select_one(".callout").text
    assert (roster(cast).count("Fuyu"), visitor().get(link).status_code) == (2, 200)
    agreed = {asked.select_one("[type=checkbox]")["name"]: "on"}

    assert again.post(link, agreed).url == cast.gm.url("table")
    seat = Member.objects.get(name="Fuyu")
    assert (seat, seat.role, seat.user) == (old.member, role, again.member.user)
    assert cast.character("mio").owner == seat
    assert old.get(cast.gm.url("table")).status_code == 404
