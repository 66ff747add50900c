"""Browsers that are not yet anyone's."""

from django.contrib.auth import get_user
from django.test import Client
from django.urls import reverse

from tests.cast import soup

PASSWORD = "over the rooftops"


def visitor(**options):
    return Client(headers={"accept-language": "en"}, **options)


def follow(link, **typed):
    """A new browser, which has pressed the button on the link's page."""
    client = visitor()
    assert client.post(link, typed).status_code == 302
    return client


def signed_in_as(client):
    user = get_user(client)
    return user if user.is_authenticated else None


def link_in(response):
    return soup(response).select_one("[data-link]")["data-link"]


def device_link(client):
    return link_in(client.post(reverse("device-link")))


def handover_link(gm, browser):
    return link_in(gm.press("member-hand-over", browser.member.key))


def set_password(client, username="haru", password=PASSWORD):
    return client.post(reverse("account-password"), {"username": username, "password": password})


def sign_in(client, username="haru", password=PASSWORD):
    return client.post(reverse("sign-in"), {"username": username, "password": password})
