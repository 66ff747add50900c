"""PostgreSQL cannot so much as look for a NUL character, so none may reach a query."""

import pytest

NUL = "a\0b"
POSTS = {
    "undo": ((), {"latest": NUL, "back_to": NUL}),
    "seat": (("mio",), {"once": "x", "brought": NUL}),
    "say": ((), {"text": NUL, "tab": "main", "speaker": NUL, "to": NUL}),
    "award-xp": ((), {"amount": 1, "characters": NUL, "reason": NUL, "once": NUL}),
    "basket-add": (("mio",), {"version": 0, "purchases": f"grow:{NUL}:"}),
}
GETS = {"palette": "speaker", "award-xp": "for", "open-intersessions": "for", "journal": "q"}


@pytest.mark.parametrize("method", ["get", "post"])
def test_a_nul_character_fails_no_request(cast, method):
    cast.start_middle()
    cast.gm.submit("open-intersessions", characters="mio")
    cast.gm.raise_request_exception = False

    if method == "get":
        answers = {name: cast.gm.get(cast.gm.url(name), {key: NUL}) for name, key in GETS.items()}
    else:
        answers = {name: cast.gm.press(name, *args, **data) for name, (args, data) in POSTS.items()}

    assert [name for name, answer in answers.items() if answer.status_code >= 500] == []
