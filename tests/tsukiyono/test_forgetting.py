"""Befores and afters are kept only while something reads them."""

from datetime import timedelta

from django.utils import timezone

from campaigns.models import Change
from sheets.characters import standing
from sheets.characters.commands import edit_character
from sheets.models import Character
from tests.buttons import accepted, reads
from tests.tsukiyono.archive.files import Files, exported
from tsukiyono.hosting.forgetting import forget
from tsukiyono.hosting.purging import purge


def journalled():
    return str(list(Change.objects.values_list("before", "after")))


def test_a_purged_character_leaves_no_notes_even_in_a_game_session_that_still_runs(cast):
    cast.start("ren")
    cast.owner.do(edit_character, cast.character("aya"), notes="She is the culprit")
    cast.gm.do(edit_character, cast.character("aya"), owner=cast.other.member)
    cast.gm.do(standing.delete, cast.character("aya"))
    Character.objects.filter(key="aya").update(deleted_at=timezone.now() - timedelta(days=31))

    purge()
    forget()

    assert "culprit" not in journalled()
    assert b"culprit" not in b"".join(Files(exported(cast.gm.member)).values())


def test_rewritten_words_go_while_history_the_map_undo_and_reopening_stay(cast):
    for notes in ("A first thought", "A better one"):
        cast.owner.do(edit_character, cast.character("aya"), notes=notes)
    cast.start("aya")
    cast.gm.submit("sheet-mark", "aya", key="office", change="minus")
    cast.end()
    before_confirm = cast.sheet("aya")
    cast.confirm("aya")
    cast.start("ren")
    cast.gm.submit("sheet-damage", "ren", damage=3)
    pages = [("sheet-history", "aya"), ("sheet-map", "aya")]
    shown = [reads(cast.owner, "main", page) for page in pages]

    forget()

    assert "A first thought" not in journalled()
    assert [reads(cast.owner, "main", page) for page in pages] == shown
    accepted(cast.gm.submit("undo", back_to=cast.gm.form("undo")["latest"]))
    accepted(cast.gm.submit("intersession-reopen", "aya", reason="A slip"))
    assert cast.sheet("aya") == before_confirm
    assert cast.sheet("ren").life == cast.sheet("ren").life_max


def test_a_snapshot_is_not_stored_a_second_time_in_the_journal(cast):
    cast.start("aya")
    cast.end()

    assert cast.character("aya").snapshots.exists()
    assert "dossier" not in journalled()
