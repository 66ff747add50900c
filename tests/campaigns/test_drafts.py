"""What the server tells a browser about its drafts. tests/browser/ has what it does with that."""

from django.conf import settings
from django.urls import reverse

from tests.cast import problem, soup
from tests.wording import worded


def writer(person):
    named = person.page("members").body["data-writer"]
    assert person.cookies[settings.WRITER_COOKIE_NAME].value == named
    return named


def saved(response):
    return response.cookies["saved-draft"].value if "saved-draft" in response.cookies else None


def test_the_writer_is_named_for_as_long_as_they_are_signed_in(cast):
    assert writer(cast.owner) == writer(cast.owner) != writer(cast.other)
    assert cast.owner.cookies[settings.WRITER_COOKIE_NAME]["max-age"] == settings.SESSION_COOKIE_AGE

    cast.owner.post(reverse("sign-out"))
    cast.other.member.user.session_salt = "signed out from another device"
    cast.other.member.user.save()
    page = soup(cast.other.get("/"))

    assert page.body["data-writer"] == ""
    for each in (cast.owner, cast.other):
        assert each.cookies[settings.WRITER_COOKIE_NAME].value == ""


def test_a_draft_is_saved_only_when_its_form_is_accepted(cast):
    def rename(person, name, draft="d1"):
        data = {**cast.owner.form("sheet-part", "aya", "name"), "name": name, "draft": draft}
        return saved(person.press("sheet-part", "aya", "name", **data))

    assert rename(cast.owner, "") is None
    assert rename(cast.other, "Mine now") is None
    assert rename(cast.owner, "Ayame", draft="月; x") is None
    assert rename(cast.owner, "Ayame") == "d1"
    assert saved(cast.owner.submit("character-new", name="", draft="d2")) is None
    assert saved(cast.owner.submit("character-new", name="Akari", draft="d2")) == "d2"


def test_a_browser_that_missed_the_answer_can_learn_what_happened(cast):
    def used(person, token):
        return person.get(person.url("token-used"), {"once": token}).json()["used"]

    assert not used(cast.gm, "t1")
    first, again = (cast.gm.submit("award-xp", amount=5, once="t1") for _ in range(2))

    assert "Idempotent-Replayed" not in first
    assert (again.status_code, again["Idempotent-Replayed"]) == (409, "true")
    assert problem(again) == worded("already_done")
    assert used(cast.gm, "t1")
    assert not used(cast.gm, "")
    assert not used(cast.owner, "t1")


def test_the_forms_of_the_table_are_other_forms_in_the_next_game_session(cast):
    def occasions():
        pages = cast.gm.page("end"), cast.gm.page("sheet-part", "aya", "profile")
        return [page.form["data-occasion"] for page in pages]

    cast.start()
    first = occasions()
    cast.end()
    cast.confirm("aya", "ren")
    cast.start()
    second = occasions()

    assert first[0] != second[0]
    assert first[1] == second[1]
