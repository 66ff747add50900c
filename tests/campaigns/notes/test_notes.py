import pytest

from campaigns.models import Note
from campaigns.notes import commands
from tests.cast import form_data, problem, soup
from tests.wording import worded

TEXT = "湖は静かだ。\n車庫は暗い。"


@pytest.fixture
def note(cast):
    assert cast.owner.submit("note-add", name="調査", text=TEXT).status_code == 204
    return Note.objects.get()


def saved():
    return Note.objects.get().text


def send(browser, note, form, text, **more):
    """As a browser does, with CRLF in the text and in the hidden copy of what it began with."""
    fields = {"text": text, "initial-text": form["initial-text"][0]}
    crlf = {name: each.replace("\n", "\r\n") for name, each in fields.items()}
    return browser.press("note-edit", note.key, **form | crlf | more)


def test_edits_begun_together_are_merged(cast, note):
    first, second = (each.form("note-edit", note.key) for each in (cast.owner, cast.other))

    send(cast.owner, note, first, "湖は静かだ。霧が出た。\n車庫は暗い。")
    response = send(cast.other, note, second, "ダムは静かだ。\n車庫は暗い。", name="ダム")

    assert response.status_code == 204
    assert Note.objects.get().texts == ("ダム", "ダムは静かだ。霧が出た。\n車庫は暗い。")


def test_a_clash_keeps_both_and_tells_the_later_writer(cast, note):
    form = cast.other.form("note-edit", note.key)
    cast.owner.submit("note-edit", note.key, text="湖は静かだ。\n倉庫は暗い。")

    response = send(cast.other, note, form, "湖は静かだ。\n<駅>は暗い。", draft="d1")

    assert saved() == "湖は静かだ。\n倉庫は暗い。\n<駅>は暗い。"
    assert [each.text for each in soup(response).select("dd")] == ["倉庫は暗い。", "<駅>は暗い。"]
    assert response.cookies["saved-draft"].value == "d1"


def test_a_retry_writes_nothing_twice(cast, note):
    form = cast.owner.form("note-edit", note.key)
    send(cast.owner, note, form, f"{TEXT}\n鍵")

    assert send(cast.owner, note, form, f"{TEXT}\n鍵").status_code == 409
    send(cast.owner, note, form, f"{TEXT}\n鍵\n縄", once="another")
    assert saved() == f"{TEXT}\n鍵\n縄"


def test_a_form_that_comes_back_still_knows_what_it_began_with(cast, note):
    form = cast.other.form("note-edit", note.key)
    cast.owner.submit("note-edit", note.key, name="湖", text=f"鍵\n{TEXT}")

    returned = form_data(soup(send(cast.other, note, form, f"{TEXT}\n縄", name="車庫")))
    cast.other.press("note-edit", note.key, **returned)

    assert Note.objects.get().texts == ("車庫", f"鍵\n{TEXT}\n縄")


def test_writing_in_a_note_that_was_just_deleted_brings_it_back(cast, note):
    form = cast.other.form("note-edit", note.key)
    cast.owner.press("note-delete", note.key)
    assert "湖" not in cast.other.page("notes").text

    send(cast.other, note, form, f"{TEXT}\n鍵")

    assert cast.spectator.page("notes").select_one(".party-note .text").text == f"{TEXT}\n鍵"


def test_going_back_to_a_version_keeps_what_it_replaces(cast, note):
    cast.other.submit("note-edit", note.key, text="消した")

    cast.gm.submit("note-version", note.versions.first().key)

    versions = list(note.versions.values_list("author__name", "text"))
    assert versions == [("Haru", TEXT), ("Natsu", "消した"), ("Tomoe", TEXT)]
    assert saved() == TEXT


def test_only_the_oldest_versions_go(cast, note, monkeypatch):
    monkeypatch.setattr(commands, "MOST_VERSIONS", 2)
    for text in ("鍵", "縄"):
        cast.owner.do(commands.write, note, saved(), text)

    assert [each.text for each in note.versions.all()] == ["鍵", "縄"]


@pytest.mark.parametrize("half", ["あ" * 6_000, "あ\n" * 600])
def test_edits_too_long_together_are_refused(cast, note, half):
    form = cast.other.form("note-edit", note.key)
    cast.owner.submit("note-edit", note.key, text=f"{half}\n{TEXT}")

    response = send(cast.other, note, form, f"{TEXT}\n{half}")

    assert problem(response) == worded("note_too_long")
    assert saved() == f"{half}\n{TEXT}"


def test_notes_are_in_search_and_the_book_until_they_are_deleted(cast, note):
    def found():
        search = cast.spectator.get(cast.spectator.url("journal"), {"q": "車庫"})
        book = cast.spectator.get(cast.spectator.url("book"))
        return ["湖は静か" in each.getvalue().decode() for each in (search, book)]

    assert found() == [True, True]
    cast.owner.press("note-delete", note.key)
    assert found() == [False, False]
    cast.other.press("note-recover", note.key)
    assert found() == [True, True]
