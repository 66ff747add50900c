import pytest
from django.urls import reverse

from campaigns.models import Member, PersonalLink, User
from tests.campaigns.visitors import device_link, follow, handover_link, signed_in_as, visitor
from tests.cast import problem
from tests.rows import everything_stored
from tests.wording import worded
from tsukiyono.starter.founding import create_campaign

SPENT = "This link has been used or has expired. Get a new one."
NAME = {"name": "Fuyu"}


@pytest.fixture(params=["host", "device", "handover"])
def issue(request, cast):
    return {
        "host": lambda: PersonalLink.issue(PersonalLink.Purpose.HOST),
        "device": lambda: device_link(cast.owner),
        "handover": lambda: handover_link(cast.gm, cast.owner),
    }[request.param]


def test_a_link_outlives_previews_works_once_and_is_not_stored(issue):
    link, preview = issue(), visitor()

    assert link.split("/")[-2] not in everything_stored()
    assert [preview.head(link).status_code, preview.get(link).status_code] == [200, 200]
    assert signed_in_as(preview) is None
    assert signed_in_as(follow(link, **NAME))
    assert problem(preview.post(link, NAME)) == SPENT
    assert signed_in_as(preview) is None


def test_a_link_gives_way_to_a_newer_one_and_expires_after_a_day(issue, time_passes):
    older, link = issue(), issue()

    assert problem(visitor().post(older, NAME)) == SPENT
    time_passes(hours=23)
    assert visitor().get(link).status_code == 200
    time_passes(hours=1)
    assert problem(visitor().post(link, NAME)) == SPENT


def test_of_two_who_press_at_once_only_one_gets_in(issue, monkeypatch):
    link, slower = issue(), visitor()
    found_by_both = PersonalLink.objects.get()
    follow(link, **NAME)
    accounts = User.objects.count()
    monkeypatch.setattr(PersonalLink, "find", lambda token: found_by_both)

    assert problem(slower.post(link, NAME)) == worded("link_used")
    assert (signed_in_as(slower), User.objects.count()) == (None, accounts)


def test_a_blank_name_does_not_use_up_the_hosts_link(db):
    link = PersonalLink.issue(PersonalLink.Purpose.HOST)

    assert visitor().post(link, {"name": " "}).status_code == 200
    assert signed_in_as(follow(link, **NAME)).is_host


def test_another_site_cannot_press_the_button(cast):
    link, browser = device_link(cast.owner), visitor(enforce_csrf_checks=True)

    assert "out of date" in problem(browser.post(link))
    assert browser.get(link).status_code == 200


def test_a_device_link_adds_a_device_to_the_same_account(cast):
    phone = visitor()

    assert phone.post(device_link(cast.owner)).url == cast.campaign.get_absolute_url()
    assert signed_in_as(phone) == signed_in_as(cast.owner) == cast.owner.member.user


def test_a_handover_moves_one_seat_to_a_new_account_in_view_of_the_table(cast):
    old_account = cast.owner.member.user
    User.objects.filter(pk=old_account.pk).update(is_host=True, trusted=True)
    elsewhere = create_campaign(old_account, "Elsewhere", "en", starter=False).campaign

    newcomer = follow(handover_link(cast.gm, cast.owner))

    account = signed_in_as(newcomer)
    assert cast.character("aya").owner.user == account != old_account
    assert not account.may_create_campaigns
    assert newcomer.get(elsewhere.get_absolute_url()).status_code == 404
    assert cast.owner.get(elsewhere.get_absolute_url()).status_code == 200
    assert cast.owner.get(cast.owner.url("table")).status_code == 404
    assert [each.get_text() for each in cast.spectator.page("table").select("[class^=e-]")][
        -2:
    ] == [
        "The GM made a link that hands over the seat of Haru.",
        "The seat of Haru was handed over by link.",
    ]


def test_someone_who_is_signed_in_takes_the_seat_with_their_own_account(cast):
    user, browser = User.objects.create_user("Fuyu"), visitor()
    browser.force_login(user, "django.contrib.auth.backends.ModelBackend")

    browser.post(handover_link(cast.gm, cast.owner))

    assert cast.character("aya").owner.user == signed_in_as(browser) == user


def test_a_gm_who_tries_the_link_uses_nothing_up(cast):
    link = handover_link(cast.gm, cast.owner)

    assert problem(cast.gm.post(link)) == worded("already_a_member")
    assert signed_in_as(follow(link)) == Member.objects.get(name="Haru").user


def test_signing_out_elsewhere_withdraws_a_device_link(cast):
    link = device_link(cast.owner)

    cast.owner.post(reverse("sign-out-elsewhere"))

    assert problem(visitor().post(link)) == SPENT
