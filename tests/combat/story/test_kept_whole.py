"""The log folds arithmetic away. Files keep it, and logs of the last release get cards too."""

import pytest

from campaigns.journal.wording import plain
from campaigns.rules.dice import scripted
from combat.chat.commands import say
from combat.table.commands import scenes
from tests.buttons import words
from tests.cast import Browser, soup
from tests.combat.play import declare, roll
from tests.released.files import ARCHIVE
from tests.tsukiyono.archive.files import imported
from tests.tsukiyono.logs.files import FORMATS, download, export


def test_every_file_keeps_each_die_and_each_voice(cast):
    cast.start_middle()
    cast.gm.do(say, "｜改札鋏《かいさつばさみ》が鳴った。", narrates=True)
    cast.gm.do(say, "Tickets, please", name="Voice")
    cast.gm.do(say, "Psst", to=[cast.owner.member, cast.other.member])
    declare(cast, "aya", "investigate", cast.npc("Door"))
    cast.other.do(scenes.join, cast.scene, "ren")
    roll(cast, 2, 5)
    cast.other.do(scenes.support, cast.scene, 0, "ren", scripted(9))
    kept = (
        *("Aya 2 + 2 = 4", "Door 5 + 0 = 5", "for a reroll of 9", "Aya 9 + 2 = 11"),
        *("改札鋏（かいさつばさみ）が鳴った。", "Voice", "Whisper to Haru, Natsu"),
    )

    files = [download(cast.gm, "book"), *(export(cast.gm, shape) for shape in FORMATS)]

    for file in files:
        assert [each for each in kept if each not in plain(file.text)] == []
        assert not soup(file).select(".log details")
    assert "Narration (Tomoe): 改札鋏" in export(cast.gm, "text").text
    assert soup(files[0]).select(".narration ruby")
    assert not soup(files[0]).select(".narration .token")
    for phrase in ("改札鋏が鳴った", "かいさつばさみ"):
        found = soup(cast.owner.get(cast.owner.url("journal"), {"q": phrase}))
        assert len(found.select(".narration")) == 1


@pytest.mark.django_db
def test_the_scenes_of_the_last_release_are_cards():
    gm = Browser(imported(ARCHIVE.read_bytes()))

    page = gm.page("read")

    assert len(page.select(".played")) == len(page.select(".e-declared, .e-thrown")) > 1
    assert not page.select(".line:not(.played) :is(.e-check_rolled, .e-skill_destroyed)")
    assert "Success" in words(page, ".played summary")
