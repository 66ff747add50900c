"""A practice is one account's, is small, and is no campaign to anything else on the server."""

import re
from datetime import timedelta

import pytest
from django.core.cache import caches
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone

from campaigns.models import Campaign, Invite, Member, PersonalLink, SpareKey, User
from campaigns.seats.forms import RenameForm
from tests.access.attempts import ROUTES
from tests.buttons import accepted, refusal
from tests.cast import problem, soup
from tests.tsukiyono.practice.learner import Learner, everything
from tests.wording import worded
from tsukiyono.hosting import chores
from tsukiyono.practice import course, tutor
from tsukiyono.practice.lessons import LAST
from tsukiyono.practice.models import Practice


@pytest.mark.thorough
def test_a_gm_too_has_only_a_players_seat_and_nobody_else_has_any(cast):
    learner = Learner(cast.gm)
    browser = learner.browser

    seats = Member.objects.filter(campaign=learner.campaign).values_list("role", "user")
    assert list(seats) == [("gm", None), ("player", cast.gm.member.user_id)]
    assert not Invite.objects.filter(campaign=learner.campaign).exists()
    assert browser.press("undo").status_code == 403
    assert cast.owner.get(learner.address).status_code == 404
    for name in ("character-new", "journal-export", "book", "members", "notes"):
        assert browser.get(browser.url(name)).url == learner.address
    for name, *keys in (("sheet-portrait", "sota"), ("practice",), ("note-add",)):
        assert refusal(browser.press(name, *keys)) == worded("not_this_lesson")


def test_the_tutor_names_only_urls_that_exist():
    named = (tutor.PAGES | tutor.HARMLESS | tutor.CHATTER | tutor.TAUGHT) - {None}

    assert named <= {name for name, _parameters in ROUTES}


@pytest.mark.thorough
def test_no_list_of_campaigns_shows_it(cast):
    user = cast.owner.member.user
    Learner(cast.owner)

    for page in (cast.owner.get(reverse("home")), cast.gm.get(reverse("people"))):
        assert "Moonrise" in soup(page).main.text
        assert "Practice" not in soup(page).main.text
    assert list(RenameForm(None, user).seats) == [cast.campaign.key]
    link, device = PersonalLink.issue(PersonalLink.Purpose.DEVICE, user=user), Client()
    device.get(link)
    assert device.post(link).url == cast.campaign.get_absolute_url()


@pytest.mark.thorough
def test_an_account_has_one_which_it_takes_up_again(cast):
    first = Learner(cast.owner)
    first.obey()

    again = Learner(cast.owner)
    assert (again.campaign, again.place) == (first.campaign, 1)

    cast.owner.cookies["django_language"] = "ja"
    in_japanese = Learner(cast.owner)
    assert "油揚げ" in in_japanese.reads("#log")

    Practice.objects.update(place=LAST)
    afresh = Learner(cast.owner)
    assert afresh.place == 0
    assert set(Campaign.objects.all()) == {cast.campaign, afresh.campaign}
    assert problem(cast.other.get(first.address)) == worded("practice_over")


@pytest.mark.thorough
def test_two_accounts_in_one_seat_practise_apart(cast):
    own, spare = Learner(cast.owner), User.objects.create_user("Haru's phone")
    SpareKey.objects.create(member=cast.owner.member, user=spare)
    cast.other.force_login(spare, "django.contrib.auth.backends.ModelBackend")

    learner = Learner(cast.other, spare)

    assert learner.campaign != own.campaign
    left = learner.browser.press("practice-leave")
    assert left["HX-Redirect"] == cast.campaign.get_absolute_url()
    assert Practice.objects.get() == own.practice


@pytest.mark.thorough
@pytest.mark.parametrize("loss", ["seat", "campaign"])
def test_with_no_campaign_to_go_back_to_it_leads_home(cast, loss):
    learner = Learner(cast.owner)
    Member.objects.filter(campaign=cast.campaign).update(user=None)
    if loss == "campaign":
        course.erase(cast.campaign)

    assert learner.browser.press("practice-leave")["HX-Redirect"] == reverse("home")


@pytest.mark.thorough
def test_chat_works_but_changes_no_value_and_is_bounded(cast, monkeypatch):
    learner = Learner(cast.owner)
    learner.go_until("declare")
    browser = learner.browser

    accepted(browser.press("say", text="Wait for me! @smile", speaker="sota", tab="main"))
    assert "Wait for me!" in learner.reads("#log")
    before = everything()
    changed = browser.press("say", text=":Tofu Shop-3", speaker="sota", tab="main")
    assert refusal(changed) == worded("not_this_lesson")
    assert everything() == before

    monkeypatch.setattr(tutor, "MOST_ENTRIES", 10)
    assert refusal(browser.press("say", text="Hm", tab="main")) == worded("practice_log_full")
    learner.obey()


@pytest.mark.thorough
def test_starting_is_rated(cast, settings):
    settings.RATES = {"practice": (1, 60)}
    caches["rates"].clear()

    assert [cast.owner.press("practice").status_code for _ in range(2)] == [200, 429]


@pytest.mark.thorough
def test_the_hourly_chore_clears_away_the_idle_and_the_half_erased(cast, monkeypatch, tmp_path):
    monkeypatch.setattr(connection, "close", lambda: None)
    monkeypatch.setattr(chores.backups, "keep_if_due", lambda folder: None)
    monkeypatch.setattr(chores.space, "give_back", lambda folder: None)
    monkeypatch.setattr(chores, "forget", lambda: None)
    Learner(cast.gm)
    before = everything()
    idle, cut_off = Learner(cast.owner), Learner(cast.other)
    yesterday = timezone.now() - timedelta(hours=25)
    Practice.objects.filter(campaign=idle.campaign).update(touched_at=yesterday)
    cut_off.practice.delete()

    chores.do_round(tmp_path, hourly=True)

    assert everything() == before


def test_a_real_table_pays_nothing_for_it(cast):
    cast.start_middle()

    with CaptureQueriesContext(connection) as queries:
        page = cast.owner.page("table")
        accepted(cast.owner.press("declare", cast.scene, "aya", "wait"))

    assert not re.search("coach|practice", str(page))
    assert not [each for each in queries if "practice" in each["sql"]]
