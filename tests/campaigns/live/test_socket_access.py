import pytest
from django.contrib.sessions.models import Session
from django.test import Client
from django.urls import reverse
from django.utils.timezone import now

from campaigns.live.consumer import MOST_REGIONS
from campaigns.live.rooms import REFUSED, TRY_AGAIN
from campaigns.models import User
from tests.campaigns.visitors import device_link, follow, handover_link, set_password, sign_in
from tests.cast import Cast


def test_only_the_servers_own_pages_may_connect(live, cast):
    foreign = ("http://elsewhere.example", "http://localhost:8001", "http://localhost", "null", "")

    for origin in foreign:
        socket = live.connect(cast.gm, cast.campaign, "presence", origin=origin)
        assert (origin, socket.accepted, socket.frames) == (origin, False, [])
    assert live.connect(cast.gm, cast.campaign, "presence").regions


def test_only_a_sign_in_that_a_page_would_accept_may_connect(live, cast, settings):
    name, stranger, forger = settings.SESSION_COOKIE_NAME, Client(), Client()
    forger.cookies[name] = "a" * 32
    Session.objects.filter(pk=cast.owner.cookies[name].value).update(expire_date=now())
    User.objects.filter(pk=cast.other.member.user_id).update(session_salt="new")

    for browser in (stranger, forger, cast.owner, cast.other):
        socket = live.connect(browser, cast.campaign, "presence")
        assert (socket.close_code, socket.frames) == (REFUSED, [])


def test_a_request_for_odd_regions_is_refused_and_nobody_else_is(live, cast):
    bystander = live.open(cast.owner, "members")
    odd = (["nothing"], ["sheet"], ["sheet.nobody"], ['"><b>'], ["party"] * (MOST_REGIONS + 1))

    for regions in odd:
        socket = live.connect(cast.gm, cast.campaign, *regions)
        assert (regions, socket.close_code, socket.frames) == (regions, REFUSED, [])
    bystander.news()
    assert (bystander.present, bystander.close_code) == ([cast.owner.member.key], None)


LOSSES = {
    "removed": lambda cast: cast.gm.submit("member-remove", cast.owner.member.key),
    "handed over": lambda cast: follow(handover_link(cast.gm, cast.owner)),
    "signed out": lambda cast: cast.owner.post(reverse("sign-out")),
    "signed out from another device": lambda cast: follow(device_link(cast.owner)).post(
        reverse("sign-out-elsewhere")
    ),
    "signed in as another by link": lambda cast: cast.owner.post(device_link(cast.other)),
    "signed in as another by password": lambda cast: (
        set_password(cast.other, "natsu"),
        sign_in(cast.owner, "natsu"),
    ),
    "made a spectator": lambda cast: cast.gm.submit(
        "member-edit", cast.owner.member.key, role="spectator"
    ),
    "relieved of the PC": lambda cast: cast.gm.submit("sheet-part", "aya", "player", owner=""),
}


@pytest.mark.parametrize("lose_access", LOSSES.values(), ids=LOSSES)
def test_whoever_loses_access_stops_receiving_at_once(live, cast, lose_access):
    def connect():
        return live.connect(cast.owner, cast.campaign, "intersession.aya", log="")

    socket, bystander = connect(), live.connect(cast.gm, cast.campaign, log="")
    socket.news()

    lose_access(cast)

    assert socket.news() == []
    assert socket.close_code in (REFUSED, TRY_AGAIN)
    cast.gm.submit("campaign-name", name="Afterwards")
    assert "Afterwards" in bystander.shown()[1][-1]
    assert bystander.present == [cast.gm.member.key]
    assert socket.news() == []
    assert connect().close_code == REFUSED


def test_a_socket_that_asks_for_nothing_is_told_to_load_its_page_again(live, cast):
    assert live.connect(cast.gm, cast.campaign, language=[]).close_code == REFUSED


def test_a_demoted_gm_gets_no_more_of_the_gms_view(live, cast):
    cast.start_middle()
    second = cast.admit("Fuyu", "gm")
    socket = live.connect(second, cast.campaign, "roster")
    assert "Secret boss" in socket.regions["roster"]

    cast.gm.submit("member-edit", second.member.key, role="player")

    assert (socket.news(), socket.close_code) == ([], REFUSED)
    assert "Secret boss" not in live.connect(second, cast.campaign, "roster").regions["roster"]


def test_the_device_that_stays_signed_in_is_told_to_connect_again(live, cast):
    socket = live.open(cast.owner, "members")

    follow(device_link(cast.owner)).post(reverse("sign-out"))

    socket.news()
    assert socket.close_code == TRY_AGAIN
    assert live.open(cast.owner, "members").close_code is None


def test_everyone_sees_who_is_connected_to_their_own_campaign(live, cast):
    elsewhere = Cast("Elsewhere")
    gm, laptop, phone, _outsider = (
        live.open(browser, "members") for browser in (cast.gm, cast.owner, cast.owner, elsewhere.gm)
    )

    def present():
        gm.news()
        return set(gm.present)

    assert present() == set(phone.present) == {cast.gm.member.key, cast.owner.member.key}
    laptop.close()
    assert cast.owner.member.key in present()
    phone.close()
    assert present() == {cast.gm.member.key}
