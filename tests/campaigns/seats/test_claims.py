"""“I have played here before”."""

import pytest
from django.core.cache import caches
from django.urls import reverse

from campaigns.models import Change, Claim, Entry, Member, User
from combat.chat.commands import say
from tests.buttons import HTMX
from tests.campaigns.visitors import (
    ask_for,
    follow,
    handover_link,
    invite_url,
    signed_in_as,
    sits,
    visitor,
)
from tests.cast import problem, soup
from tests.sockets import live_parts
from tests.tsukiyono.archive.files import Files, exported
from tests.wording import worded

GONE = worded("claim_gone")


def heading(cast, asker):
    return soup(asker.get(invite_url(cast, "claim-wait"))).h1.text


def test_a_player_picks_their_name_and_is_let_in_by_the_gms_one_tap(cast):
    cast.other.do(say, "psst", to=cast.owner.member)
    safari, members = visitor(), Member.objects.count()
    again = soup(safari.get(invite_url(cast))).find("a", string="I have played here before")["href"]
    seat = soup(safari.get(again)).find("span", string="Haru").parent.input["value"]

    waiting = soup(safari.post(again, {"seat": seat}, follow=True)).select_one(".claim-code")
    poll = waiting["hx-get"]
    assert safari.get(poll, headers=HTMX).status_code == 204
    for name in ("table", "dashboard", "members"):
        bar = cast.gm.page(name).select_one(".claims")
        assert (bar.b.text, bar.select_one(".claim-code").text) == ("Haru", waiting.text)
    cast.gm.post(bar.select_one(".primary")["hx-post"])
    assert safari.get(poll, headers=HTMX)["HX-Refresh"]
    entering = soup(safari.get(poll)).select_one("[hx-trigger^=load]")["hx-post"]

    assert safari.post(entering, headers=HTMX)["HX-Redirect"] == cast.gm.url("table")
    assert "psst" in safari.get(cast.gm.url("table")).text
    assert safari.post(cast.gm.url("say"), {"text": "back", "tab": "main"}).status_code == 204
    assert Entry.objects.last().author == cast.owner.member
    assert sits(cast.owner, cast)
    assert (Member.objects.count(), Claim.objects.count()) == (members, 0)
    told = "Tomoe let another browser into the seat of Haru."
    assert told in cast.spectator.page("table").get_text()
    assert "Moonrise" in safari.get(reverse("home")).text


def test_until_it_is_approved_a_request_grants_and_reveals_nothing_but_names(cast):
    accounts, asker = User.objects.count(), ask_for(cast, cast.owner)
    names = ("invite", "claim-ask", "claim-wait")

    pages = [soup(asker.get(invite_url(cast, name))) for name in names]
    asker.post(invite_url(cast, "claim-wait"))

    assert [each.text for each in pages[1].select(".chips span")] == ["Haru", "Natsu", "Aki"]
    claim = Claim.objects.get()
    for secret in ("Aya", "Tomoe", cast.campaign.key, claim.key, claim.visit):
        assert secret not in str(pages)
    assert (signed_in_as(asker), User.objects.count()) == (None, accounts)
    assert cast.other.page("table").select(".claims") == []


def test_neither_the_journal_nor_an_archive_holds_a_request(cast):
    asker = ask_for(cast, cast.owner)
    Claim.objects.update(code="c0de!")
    claim = Claim.objects.get()
    cast.gm.press("claim-approve", claim.key)
    archive = b"".join(Files(exported(cast.gm.member)).values()).decode()
    asker.post(invite_url(cast, "claim-wait"))

    stored = f"{archive} {list(Entry.objects.values())} {list(Change.objects.values())}"

    assert [each for each in (claim.key, claim.code, claim.visit) if each in stored] == []


def test_only_the_browser_that_asked_is_let_in_and_only_once(cast):
    asker, rival = ask_for(cast, cast.owner), ask_for(cast, cast.owner)
    first, second = Claim.objects.all()
    cast.gm.press("claim-approve", first.key)

    for browser in (rival, visitor(), asker):
        browser.post(invite_url(cast, "claim-wait"))

    assert first.code != second.code
    assert (sits(asker, cast), sits(rival, cast)) == (True, False)
    asker.post(reverse("sign-out"))
    asker.post(invite_url(cast, "claim-wait"))
    assert signed_in_as(asker) is None


def test_a_gms_seat_and_a_removed_one_cannot_be_asked_for(cast):
    cast.gm.submit("member-remove", cast.spectator.member.key)

    for key in (cast.gm.member.key, cast.spectator.member.key, "", "a\0b"):
        response = visitor().post(invite_url(cast, "claim-ask"), {"seat": key})
        assert soup(response).select_one(".error")
    assert not Claim.objects.exists()


MEANWHILE = {
    "the seat became a GM's": lambda c: c.gm.submit("member-edit", c.owner.member.key, role="gm"),
    "the invite was revoked": lambda c: c.gm.press("invite-revoke", c.campaign.invites.get().token),
    "the member was removed": lambda c: c.gm.submit("member-remove", c.owner.member.key),
    "the seat was handed over": lambda c: follow(handover_link(c.gm, c.owner)),
    "another was merged into it": lambda c: c.gm.submit(
        "member-merge", c.other.member.key, into=c.owner.member.key
    ),
}


@pytest.mark.parametrize("approved", [False, True])
@pytest.mark.parametrize("happen", MEANWHILE.values(), ids=MEANWHILE)
def test_a_request_is_void_if_things_have_changed(cast, happen, approved):
    asker, waiting = ask_for(cast, cast.owner), invite_url(cast, "claim-wait")
    key = Claim.objects.get().key
    if approved:
        cast.gm.press("claim-approve", key)

    happen(cast)

    assert problem(cast.gm.press("claim-approve", key)) == GONE
    assert asker.get(waiting, headers=HTMX)["HX-Refresh"]
    asker.post(waiting)
    assert signed_in_as(asker) is None


def test_an_approval_goes_with_the_gm_who_gave_it(cast):
    second, asker = cast.admit("Fuyu", "gm"), ask_for(cast, cast.owner)
    second.press("claim-approve", Claim.objects.get().key)

    cast.gm.submit("member-edit", second.member.key, role="player")

    asker.post(invite_url(cast, "claim-wait"))
    assert signed_in_as(asker) is None


def test_the_waiting_page_says_when_it_is_declined_or_has_expired(cast, time_passes):
    asker = ask_for(cast, cast.owner)
    cast.gm.press("claim-decline", Claim.objects.get().key)
    assert heading(cast, asker) == "The GM declined"
    assert problem(cast.gm.press("claim-approve", Claim.objects.get().key)) == GONE

    ask_for(cast, cast.owner, asker)
    time_passes(minutes=29)
    assert heading(cast, asker) == "Tell your GM this code"
    time_passes(minutes=1)
    assert heading(cast, asker) == "The request has expired"
    assert problem(cast.gm.press("claim-approve", Claim.objects.get().key)) == GONE

    ask_for(cast, cast.owner, asker)
    cast.gm.press("claim-approve", Claim.objects.get().key)
    time_passes(minutes=30)
    asker.post(invite_url(cast, "claim-wait"))
    assert signed_in_as(asker) is None


def test_asking_again_keeps_the_code_and_another_name_replaces_the_request(cast):
    asker = ask_for(cast, cast.owner)
    first = Claim.objects.get()

    ask_for(cast, cast.owner, asker)
    assert Claim.objects.get() == first
    ask_for(cast, cast.other, asker)
    assert Claim.objects.get().member == cast.other.member
    assert problem(cast.gm.press("claim-approve", first.key)) == GONE


def test_requests_are_limited_for_each_seat_and_each_invite(cast, settings):
    settings.RATES = {"claim-for": (2, 600), "claim": (3, 600)}
    caches["rates"].clear()
    seats = [each.member.key for each in (*[cast.owner] * 3, cast.other, cast.spectator)]

    answers = [visitor().post(invite_url(cast, "claim-ask"), {"seat": key}) for key in seats]

    assert [each.status_code for each in answers] == [302, 302, 429, 302, 429]
    assert Claim.objects.count() == 3


def test_a_gms_open_page_shows_a_request_until_it_expires_and_a_players_gets_nothing(
    live, cast, time_passes
):
    gm, player = live.open(cast.gm), live.open(cast.other)
    player.news()

    ask_for(cast, cast.owner)

    page = cast.gm.page("table")
    assert gm.shown() == live_parts(page)
    assert Claim.objects.get().code in gm.regions["claims"]
    assert player.news() == []
    time_passes(minutes=30)
    cast.gm.post(page.select_one("#claims-clock")["hx-post"])
    assert gm.shown() == live_parts(cast.gm.page("table"))
    assert "Haru" not in gm.regions["claims"]


@pytest.mark.parametrize("typed", ["Haru", " haru　", "ＨＡＲＵ", "Ha ru"])
def test_typing_a_members_name_leads_to_their_seat_and_makes_no_twin(cast, typed):
    safari, accounts = visitor(), User.objects.count()

    page = soup(safari.post(invite_url(cast), {"name": typed}))

    offer = page.select_one("form.callout")
    assert "Haru is already a member. Is that you?" in offer.text
    assert page.select_one("[name=name]")["value"] == typed
    safari.post(offer["action"], {"seat": offer.select_one("[name=seat]")["value"]})
    assert (Claim.objects.get().member, User.objects.count()) == (cast.owner.member, accounts)


def test_typing_a_gms_name_says_how_a_gm_gets_back(cast):
    page = soup(visitor().post(invite_url(cast), {"name": "Tomoe"}))

    assert "Tomoe is a GM here." in page.select_one("p.callout").text
    assert (page.select("[name=seat]"), Member.objects.filter(name="Tomoe").count()) == ([], 1)
