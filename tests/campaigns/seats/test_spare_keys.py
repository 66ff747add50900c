"""What a browser holds once it has been let into a seat, and how it loses that."""

import pytest
from django.urls import reverse

from campaigns.models import Member, User
from tests.campaigns.visitors import (
    follow,
    handover_link,
    invite_url,
    let_back_in,
    signed_in_as,
    sits,
    visitor,
)
from tests.cast import problem, soup
from tests.wording import worded
from tsukiyono.starter.founding import create_campaign


def test_approval_gives_one_seat_and_nothing_else_of_the_account_now_or_later(cast):
    account = cast.owner.member.user
    before = create_campaign(account, "Before", "en", starter=False).campaign

    safari = let_back_in(cast, cast.owner)

    User.objects.filter(pk=account.pk).update(is_host=True)
    after = create_campaign(account, "After", "en", starter=False).campaign
    paths = (before.get_absolute_url(), after.get_absolute_url(), reverse("people"))
    assert [safari.get(path).status_code for path in paths] == [404, 404, 403]
    assert [cast.owner.get(path).status_code for path in paths] == [200, 200, 200]


def test_someone_who_is_signed_in_keeps_their_own_account(cast):
    user, browser = User.objects.create_user("Fuyu"), visitor()
    browser.force_login(user, "django.contrib.auth.backends.ModelBackend")

    let_back_in(cast, cast.owner, browser)

    assert (signed_in_as(browser), sits(browser, cast)) == (user, True)
    assert browser.get(invite_url(cast)).url == cast.gm.url("table")


def test_the_seats_first_browser_is_warned_until_it_answers_and_can_shut_the_other_out(cast):
    safari = let_back_in(cast, cast.owner)
    assert soup(safari.get(cast.gm.url("table"))).select("#key-notice") == []
    assert cast.owner.page("table").select("#key-notice")

    safari.post(cast.gm.url("key-notice"))
    assert cast.owner.page("members").select("#key-notice")
    cast.owner.press("key-notice")
    assert (cast.owner.page("table").select("#key-notice"), sits(safari, cast)) == ([], True)

    stranger = let_back_in(cast, cast.owner)
    cast.owner.press("key-notice", shut_out="yes")
    assert [sits(each, cast) for each in (cast.owner, safari, stranger)] == [True, False, False]


def test_signing_out_elsewhere_shuts_out_the_lost_browser_that_first_took_the_seat(cast):
    safari = let_back_in(cast, cast.owner)

    safari.post(reverse("sign-out-elsewhere"))

    assert (sits(safari, cast), sits(cast.owner, cast)) == (True, False)


@pytest.mark.parametrize("unseat", ["removed", "handed over"])
def test_a_spare_key_is_live_and_goes_with_the_seat(live, cast, unseat):
    safari = let_back_in(cast, cast.owner)
    socket = live.connect(safari, cast.campaign, "members")
    assert socket.present == [cast.owner.member.key]

    if unseat == "removed":
        cast.gm.submit("member-remove", cast.owner.member.key)
    else:
        follow(handover_link(cast.gm, cast.owner))

    assert (socket.news(), socket.close_code, sits(safari, cast)) == ([], 4403, False)


def test_an_unclaimed_seat_is_claimed_outright(cast):
    Member.objects.filter(pk=cast.owner.member.pk).update(user=None)

    safari = let_back_in(cast, cast.owner)

    assert cast.character("aya").owner.user == signed_in_as(safari)
    assert "Unclaimed" not in cast.gm.page("members").select_one("#region-members").text


def test_the_account_page_says_when_signing_out_elsewhere_would_cost_a_password_its_seat(cast):
    safari = let_back_in(cast, cast.owner)
    assert not soup(safari.get(reverse("account"))).select("#shared")
    cast.owner.member.user.set_password("a long enough one")
    cast.owner.member.user.save()

    assert "Moonrise" in soup(safari.get(reverse("account"))).select_one("#shared").text


def test_a_browser_that_lost_its_seat_is_told_the_way_back_and_nothing_else(cast):
    let_back_in(cast, cast.owner).post(reverse("sign-out-elsewhere"))

    lost, nowhere = cast.owner.get(cast.gm.url("table")), cast.owner.get("/c/nowhere/")

    assert (lost.status_code, problem(lost)) == (404, problem(nowhere))
    assert problem(lost) == worded("no_seat")
