import pytest
from django.db import connection

from campaigns.models import Member
from tests.campaigns.visitors import follow, handover_link, visitor
from tests.cast import problem

LAST_GM = "A campaign needs a GM. Make someone else a GM first."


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
    assert problem(cast.other.press("take-character", "aya")) == "Someone has already taken Aya."


def test_a_player_who_becomes_a_spectator_no_longer_plays_their_pc(cast):
    cast.gm.submit("member-edit", cast.owner.member.key, role="spectator")

    assert cast.owner.press("sheet-part", "aya", "notes", notes="Mine").status_code == 403


@pytest.mark.parametrize(
    "unseat",
    [
        lambda gm, other: gm.submit("member-edit", other.member.key, role="player"),
        lambda gm, other: gm.submit("member-remove", other.member.key, revoke_invites=False),
        lambda gm, other: follow(handover_link(gm, other)),
    ],
    ids=["demoted", "removed", "handed over"],
)
def test_a_former_gm_keeps_no_link_that_would_bring_them_back(cast, unseat):
    second = cast.admit("Fuyu", "gm")
    second.submit("invite-new", role="gm")
    for_players, for_gms = (each.get_absolute_url() for each in cast.campaign.invites.all())
    links = [for_players, for_gms, handover_link(second, cast.gm)]

    unseat(cast.gm, second)

    assert [visitor().get(link).status_code for link in links] == [200, 404, 404]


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
