import pytest
from django.urls import reverse

from campaigns.models import Campaign, Member, User
from tests.campaigns.visitors import follow, signed_in_as, visitor
from tests.cast import Browser, problem, soup
from tsukiyono.starter.founding import create_campaign


def newest_invite(cast):
    return cast.gm.page("members").select("[data-link]")[-1]["data-link"]


def test_a_player_gives_a_name_takes_a_pc_and_is_at_the_table(cast):
    cast.start()
    newcomer = visitor()

    arrival = newcomer.post(newest_invite(cast), {"name": "　ふゆ "}, follow=True)
    newcomer.post(soup(arrival).select_one("[hx-post$='/mio/take/']")["hx-post"])

    player = cast.character("mio").owner
    assert (player.name, player.role, player.user) == ("ふゆ", "player", signed_in_as(newcomer))
    assert (player.user.username, player.user.has_usable_password()) == (None, False)
    assert cast.table.figures["mio"].active


def test_opening_an_invite_makes_nothing_and_it_serves_many(cast):
    link, before = newest_invite(cast), User.objects.count()

    assert [visitor().head(link).status_code, visitor().get(link).status_code] == [200, 200]
    assert User.objects.count() == before
    assert signed_in_as(follow(link, name="Fuyu")) != signed_in_as(follow(link, name="Yuki"))


@pytest.mark.parametrize("role", ["gm", "player", "spectator"])
def test_an_invite_gives_its_own_role_whatever_is_posted(cast, role):
    assert cast.gm.form("invite-new")["role"] == ["player"]
    cast.gm.submit("invite-new", role=role)

    follow(newest_invite(cast), name="Fuyu", role="gm")

    assert Member.objects.get(name="Fuyu").role == role


def test_a_revoked_invite_admits_nobody_and_names_no_campaign(cast):
    link = newest_invite(cast)
    cast.gm.press("invite-revoke", cast.campaign.invites.get().token)

    response = visitor().post(link, {"name": "Fuyu"})

    assert problem(response) == "This invite no longer works. Ask your GM for a new link."
    assert "Moonrise" not in response.text
    assert not User.objects.filter(name="Fuyu").exists()


@pytest.mark.parametrize("name", ["", " 　", "x" * 41, "a\0b"])
def test_a_bad_name_is_explained_and_makes_no_account(cast, name):
    before = User.objects.count()

    response = visitor().post(newest_invite(cast), {"name": name})

    assert soup(response).select_one(".error")
    assert User.objects.count() == before


def test_a_member_who_opens_another_invite_keeps_their_seat(cast):
    cast.gm.submit("invite-new", role="gm")

    response = cast.owner.post(newest_invite(cast), {"name": "Again"})

    assert response.url == cast.campaign.get_absolute_url()
    assert list(cast.owner.member.user.memberships.values_list("name", "role")) == [
        ("Haru", "player")
    ]


def test_one_account_joins_a_second_campaign(cast):
    second = create_campaign(cast.gm.member.user, "Second", "en", starter=False).campaign

    cast.owner.post(second.invites.get().get_absolute_url(), {"name": "Haru II"})

    tiles = soup(cast.owner.get(reverse("home"))).select(".tile b")
    assert [tile.get_text() for tile in tiles] == ["Moonrise", "Second"]
    assert "Second" not in cast.other.get(reverse("home")).text


def test_only_the_host_and_those_the_host_allows_create_campaigns(cast):
    trust = reverse("trust", args=[cast.owner.member.user_id])

    def create():
        return cast.owner.post(reverse("new-campaign"), {"name": "Mine", "language": "en"})

    assert create().status_code == 403
    cast.gm.post(trust, {"trusted": ""})
    assert create().url == Campaign.objects.get(name="Mine").get_absolute_url()
    assert cast.owner.get(reverse("people")).status_code == 403
    cast.gm.post(trust)
    assert create().status_code == 403


@pytest.mark.parametrize("language", ["ja", "en"])
def test_the_starter_content_has_pcs_a_scenario_and_an_invite(cast, language):
    data = {"name": "Starter", "language": language, "starter": "on"}
    cast.gm.post(reverse("new-campaign"), data)

    gm = Browser(Member.objects.get(campaign__name="Starter"))
    assert gm.form("start")["scenario"] != [""]
    newcomer = follow(gm.page("table").select_one("[data-link]")["data-link"], name="Fuyu")
    assert len(soup(newcomer.get(gm.url("table"))).select("[hx-post$='/take/']")) == 4
