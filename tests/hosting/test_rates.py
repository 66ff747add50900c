import time

import pytest
from django.core.cache import caches
from django.http import HttpResponse
from django.urls import path

from campaigns.models import Member, User
from campaigns.seats.views.invites import MOST_MEMBERS
from campaigns.web.rates import rated
from tests.campaigns.visitors import follow, sign_in, visitor
from tests.cast import problem
from tsukiyono import urls
from tsukiyono.settings import RATES

urlpatterns = [*urls.urlpatterns, path("say/", rated("say")(lambda request: HttpResponse()))]


@pytest.fixture(autouse=True)
def clock(settings, monkeypatch):
    """The real rates, and a clock that stands still until a test moves it."""
    settings.RATES, now = dict(RATES), [time.time()]
    caches["rates"].clear()
    monkeypatch.setattr(time, "time", lambda: now[0])
    return now


@pytest.mark.urls(__name__)
def test_chat_is_limited_for_each_user_and_for_a_while(cast, clock):
    assert {cast.owner.post("/say/").status_code for _ in range(30)} == {200}

    refused = cast.owner.post("/say/")

    assert (refused.status_code, refused["Retry-After"]) == (429, "10")
    assert problem(refused) == "That is too fast: the limit is 30 in 10 seconds. Wait a little."
    assert cast.other.post("/say/").status_code == 200
    assert cast.owner.post("/account/name/", {"name": "Haruka"}).status_code == 200
    clock[0] += 10
    assert cast.owner.post("/say/").status_code == 200


def test_a_post_past_the_limit_changes_nothing_and_pages_still_load(cast, settings):
    settings.RATES["post"] = (2, 10)

    answers = [cast.gm.submit("campaign-name", name=name).status_code for name in "ABC"]

    assert answers == [200, 200, 429]
    assert cast.gm.page("members").select_one(".brand").text == "B"


def test_an_invite_admits_only_so_many_a_minute(cast, settings, clock):
    settings.RATES["join"] = (2, 60)
    link = cast.campaign.invites.get().get_absolute_url()

    answers = [visitor().post(link, {"name": name}).status_code for name in ("", "A", "B", "C")]

    assert answers == [200, 302, 302, 429]
    assert not User.objects.filter(name="C").exists()
    clock[0] += 60
    follow(link, name="C")


def test_a_full_campaign_admits_nobody_until_someone_leaves(cast):
    link = cast.campaign.invites.get().get_absolute_url()
    free = MOST_MEMBERS - Member.objects.count()
    Member.objects.bulk_create(Member(campaign=cast.campaign, name=n) for n in range(free))

    refused = visitor().post(link, {"name": "Fuyu"})

    assert problem(refused) == "This campaign is full, at 100 members. Ask your GM to make room."
    assert not User.objects.filter(name="Fuyu").exists()
    cast.gm.submit("member-remove", cast.spectator.member.key)
    follow(cast.campaign.invites.get().get_absolute_url(), name="Fuyu")


@pytest.mark.parametrize(
    ("rate", "attempts"),
    [
        ("sign-in-from", [("192.0.2.1", "haru"), ("192.0.2.1", "natsu"), ("192.0.2.1", "aki")]),
        ("sign-in-as", [("192.0.2.1", "haru"), ("192.0.2.2", "HARU"), ("192.0.2.3", "ｈａｒｕ ")]),
    ],
)
def test_changing_name_or_address_does_not_give_endless_guesses(db, settings, rate, attempts):
    settings.RATES[rate] = (2, 60)

    answers = [sign_in(visitor(REMOTE_ADDR=address), name) for address, name in attempts]

    assert [each.status_code for each in answers] == [200, 200, 429]
    assert sign_in(visitor(REMOTE_ADDR="192.0.2.9"), "fuyu").status_code == 200
