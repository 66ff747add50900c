import pytest
from django.db import connection
from django.urls import reverse

from campaigns.models import Member
from tests.campaigns.visitors import follow, handover_link, visitor
from tests.cast import Browser, form_data, problem, soup
from tests.wording import worded
from tsukiyono.starter.founding import create_campaign

LAST_GM = worded("last_gm")


def test_the_last_gm_can_neither_step_down_nor_leave(cast):
    gm = cast.gm.member

    assert problem(cast.gm.submit("member-edit", gm.key, name="Guest", role="player")) == LAST_GM
    assert problem(cast.gm.submit("member-remove", gm.key)) == LAST_GM
    gm.refresh_from_db()
    assert (gm.name, gm.role) == ("Tomoe", "gm")

    cast.gm.submit("member-edit", cast.owner.member.key, role="gm")
    assert cast.gm.submit("member-edit", gm.key, role="player").status_code == 204
    assert cast.gm.get(cast.gm.url("scenarios")).status_code == 403


def test_a_player_changes_their_own_name_but_not_their_role(cast):
    member = cast.owner.member

    cast.owner.submit("member-edit", member.key, name="Haruka", role="gm")

    member.refresh_from_db()
    assert (member.name, member.role) == ("Haruka", "player")


def test_a_removed_member_has_no_way_back_and_their_pc_stays(cast):
    invite = cast.campaign.invites.get().get_absolute_url()
    handover = handover_link(cast.gm, cast.owner)

    cast.gm.submit("member-remove", cast.owner.member.key)

    ways_back = (cast.owner.url("table"), invite, handover)
    assert [cast.owner.get(way).status_code for way in ways_back] == [404] * 3
    assert "Haru plays Aya." in cast.gm.page("table").get_text()
    response = cast.other.press("take-character", "aya")
    assert problem(response) == worded("character_taken", who="Aya")


def test_a_player_who_becomes_a_spectator_no_longer_plays_their_pc(cast):
    cast.gm.submit("member-edit", cast.owner.member.key, role="spectator")

    assert cast.owner.press("sheet-part", "aya", "notes", notes="Mine").status_code == 403


def _make(role):
    return lambda gm, other: gm.submit("member-edit", other.member.key, role=role)


def _remove(gm, other):
    gm.submit("member-remove", other.member.key)


def _hand_over(gm, other):
    follow(handover_link(gm, other))


@pytest.mark.parametrize(
    ("role", "change", "kept"),
    [
        ("gm", _make("player"), ["player", "spectator"]),
        ("gm", _make("spectator"), ["spectator"]),
        ("player", _make("spectator"), ["spectator"]),
        ("spectator", _make("player"), ["player", "spectator", "gm"]),
        *((role, change, []) for role in ("gm", "spectator") for change in (_remove, _hand_over)),
    ],
)
def test_whoever_loses_a_right_keeps_no_link_that_gives_it(cast, role, change, kept):
    leaver, roles = cast.admit("Fuyu", role), ["player", "spectator", "gm"]
    for each in roles[1:]:
        cast.gm.submit("invite-new", role=each)
    known = {each.role: each.get_absolute_url() for each in cast.campaign.invites.all()}
    if role == "gm":
        known["handover"] = handover_link(leaver, cast.gm)

    change(cast.gm, leaver)

    assert [name for name, link in known.items() if visitor().get(link).status_code == 200] == kept
    shown = [link["data-link"] for link in cast.gm.page("members").select("[data-link]")]
    assert [visitor().get(link).status_code for link in shown] == [200] * 3
    assert sorted(cast.campaign.invites.values_list("role", flat=True)) == sorted(roles)


def test_nobody_is_renamed_to_another_members_name(cast):
    form = soup(cast.owner.submit("member-edit", cast.owner.member.key, name="ＮＡＴＳＵ"))

    assert "has a member called Natsu already" in form.select_one(".error").text
    assert cast.owner.submit("member-edit", cast.owner.member.key, name="HARU").status_code == 204
    twin = cast.admit("Natsu").member
    assert cast.gm.submit("member-edit", twin.key, role="spectator").status_code == 204


def test_changing_an_accounts_name_changes_it_at_each_table_but_those_that_keep_theirs(cast):
    user, url = cast.owner.member.user, reverse("account-name")
    cast.owner.post(url, {"name": "Haruka"})
    assert "Haru is now called Haruka." in cast.other.page("table").get_text()

    second = create_campaign(user, "Second", "en", starter=False)
    Browser(second).submit("member-edit", second.key, name="Keeper")
    form = form_data(soup(cast.owner.get(url)))
    refused = soup(cast.owner.post(url, form | {"name": "natsu"}))
    assert "Moonrise has a member called Natsu" in refused.select_one(".error").text
    assert list(user.memberships.values_list("name", flat=True)) == ["Haruka", "Keeper"]

    cast.owner.post(url, form | {"name": "Yayoi"})
    assert list(user.memberships.values_list("name", flat=True)) == ["Yayoi", "Keeper"]
    cast.owner.post(url, {"name": "Yayoi"})
    assert list(user.memberships.values_list("name", flat=True)) == ["Yayoi", "Yayoi"]


def test_a_tap_that_waited_for_the_lock_is_judged_by_the_role_that_it_finds(cast):
    overtaken = []

    def demote_first(execute, sql, *rest):
        if sql.startswith("SAVEPOINT") and not overtaken:
            overtaken.append(sql)
            Member.objects.filter(pk=cast.owner.member.pk).update(role="spectator")
        return execute(sql, *rest)

    with connection.execute_wrapper(demote_first):
        response = cast.owner.press("take-character", "mio")

    assert (response.status_code, cast.character("mio").owner) == (403, None)
