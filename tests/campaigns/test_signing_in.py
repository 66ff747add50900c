import pytest
from django.conf import settings
from django.urls import reverse

from tests.campaigns.visitors import (
    PASSWORD,
    device_link,
    follow,
    set_password,
    sign_in,
    signed_in_as,
    visitor,
)
from tests.cast import problem, soup

YEAR = 365 * 24 * 60 * 60


def test_a_sign_in_lasts_a_year_from_its_last_use(cast, time_passes):
    table = cast.owner.url("table")

    for _ in range(2):
        time_passes(days=364)
        response = cast.owner.get(table)
        cookie = response.cookies[settings.SESSION_COOKIE_NAME]
        assert (response.status_code, cookie["max-age"], cookie["httponly"]) == (200, YEAR, True)
    assert settings.SESSION_COOKIE_NAME not in cast.owner.get(table).cookies
    time_passes(days=365)

    assert cast.owner.get(table).url == f"{reverse('sign-in')}?next={table}"


def test_a_sign_in_name_is_read_as_people_type_it(cast):
    set_password(cast.owner, " Haru ")
    laptop = visitor()

    sign_in(laptop, "ＨＡＲＵ　")

    assert signed_in_as(laptop) == cast.owner.member.user


@pytest.mark.parametrize(
    ("username", "password", "reason"),
    [
        ("NATSU", PASSWORD, "Someone else has that sign-in name."),
        ("haru", "moon", "too short"),
        ("haru", "password", "too common"),
        ("㍿" * 11, PASSWORD, "at most 40 characters"),
    ],
)
def test_a_name_or_password_that_will_not_do_is_explained(cast, username, password, reason):
    set_password(cast.other, "natsu")

    form = soup(set_password(cast.owner, username, password))

    assert reason in form.select_one(".error").get_text()
    assert form.select_one("[name=username]")["value"] == username
    assert not signed_in_as(cast.owner).has_usable_password()


def test_a_first_password_keeps_other_devices_and_a_new_one_signs_them_out(cast):
    phone = follow(device_link(cast.owner))

    set_password(cast.owner)
    assert signed_in_as(phone)
    set_password(cast.owner, password="under the bridges")

    assert (signed_in_as(phone), signed_in_as(cast.owner)) == (None, cast.owner.member.user)
    assert "do not match" in sign_in(phone).text


def test_signing_out_ends_one_device_and_warns_those_with_no_password(cast):
    phone = follow(device_link(cast.owner))

    assert "You have no password." in phone.get(reverse("sign-out")).text
    phone.post(reverse("sign-out"))

    assert (signed_in_as(phone), signed_in_as(cast.owner)) == (None, cast.owner.member.user)
    tap = phone.post(cast.owner.url("take-character", "mio"), headers={"hx-request": "true"})
    assert problem(tap) == "You are signed out. Load the page again to sign in."


def test_wrong_passwords_lock_one_account_at_one_address_for_a_while(cast, time_passes):
    set_password(cast.owner)
    set_password(cast.other, "natsu")
    home = visitor()

    for spelling in ("haru", "HARU", "ｈａｒｕ", " Haru", "hAru") * 2:
        sign_in(home, spelling, "a guess")

    assert problem(sign_in(home)) == "Too many wrong passwords. Try again in 15 minutes."
    assert sign_in(visitor(), "natsu").status_code == 302
    assert cast.owner.get(cast.owner.url("table")).status_code == 200
    time_passes(minutes=14)
    assert sign_in(home, password="a guess").status_code == 429
    time_passes(minutes=2)
    assert sign_in(home).status_code == 302


def test_wrong_passwords_from_one_address_do_not_lock_out_another(cast):
    set_password(cast.owner)
    guesser = visitor(REMOTE_ADDR="127.0.0.2")

    for _ in range(10):
        sign_in(guesser, password="a guess")

    assert sign_in(visitor()).status_code == 302
    assert sign_in(guesser).status_code == 429
