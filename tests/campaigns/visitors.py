"""Browsers that are not yet anyone's."""

from copy import deepcopy

from django.contrib.auth import get_user
from django.test import Client
from django.urls import reverse

from campaigns.models import Claim
from tests.cast import soup

PASSWORD = "over the rooftops"


def visitor(**options):
    return Client(headers={"accept-language": "en"}, **options)


def follow(link, **typed):
    """A new browser, which has pressed the button on the link's page."""
    client = visitor()
    assert client.post(link, typed).status_code == 302
    return client


def lose_reply(client, link, **typed):
    """Open a link and press its button, which the server hears. The browser hears nothing."""
    client.get(link)
    cookies = deepcopy(client.cookies)
    assert client.post(link, typed).status_code == 302
    client.cookies = cookies


def signed_in_as(client):
    user = get_user(client)
    return user if user.is_authenticated else None


def link_in(response):
    return soup(response).select_one("[data-link]")["data-link"]


def device_link(client):
    return link_in(client.post(reverse("device-link")))


def handover_link(gm, browser):
    return link_in(gm.press("member-hand-over", browser.member.key))


def invite_url(cast, name="invite"):
    return reverse(name, args=[cast.campaign.invites.first().token])


def ask_for(cast, browser, client=None):
    """A browser that has asked for this one's seat."""
    client = client or visitor()
    response = client.post(invite_url(cast, "claim-ask"), {"seat": browser.member.key})
    assert response.url == invite_url(cast, "claim-wait")
    return client


def let_back_in(cast, browser, client=None):
    client = ask_for(cast, browser, client)
    assert cast.gm.press("claim-approve", Claim.objects.last().key).status_code == 204
    assert client.post(invite_url(cast, "claim-wait")).url == cast.gm.url("table")
    return client


def set_password(client, username="haru", password=PASSWORD):
    return client.post(reverse("account-password"), {"username": username, "password": password})


def sign_in(client, username="haru", password=PASSWORD):
    return client.post(reverse("sign-in"), {"username": username, "password": password})


def sits(client, cast):
    return client.get(cast.gm.url("table")).status_code == 200
