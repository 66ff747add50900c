import pytest
from django.test import Client
from django.urls import reverse

from tests.cast import problem, soup


@pytest.mark.parametrize(
    ("asked", "language", "title"),
    [
        ("ja-JP,ja;q=0.9,en;q=0.8", "ja", "ようこそ"),
        ("en-GB,ja;q=0.5", "en", "Welcome"),
        ("fr,ja;q=0.5", "ja", "ようこそ"),
        ("fr", "en", "Welcome"),
    ],
)
def test_the_first_page_is_in_the_browsers_language(asked, language, title):
    page = soup(Client(headers={"accept-language": asked}).get("/"))

    assert (page.html["lang"], page.title.get_text()) == (language, f"{title} · Tsukiyono")


def test_the_switch_outranks_the_browser_and_stays_on_the_page(cast):
    switch = cast.owner.page("journal").select_one(f"form[action='{reverse('set-language')}']")
    data = {field["name"]: field["value"] for field in switch.select("[name]")}

    response = cast.owner.post(switch["action"], data, follow=True)

    assert response.redirect_chain == [(cast.owner.url("journal"), 302)]
    assert soup(response).html["lang"] == "ja"
    assert "joined the campaign" not in response.text
    assert not problem(cast.owner.press("take-character", "ren")).isascii()
    assert "joined the campaign" in cast.other.page("journal").get_text()
