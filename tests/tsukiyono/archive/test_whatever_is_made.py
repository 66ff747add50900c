"""Whatever can be made can be exported and imported."""

import pytest

from campaigns.journal.acts import Act
from campaigns.journal.wording import plain, word
from campaigns.rules.outcomes import Refusal
from combat.table.commands import staging
from combat.table.store import load_table
from sheets.characters import standing
from sheets.models import Character
from sheets.store import load_sheet
from tests.buttons import accepted
from tests.cast import soup
from tests.combat import play
from tests.tsukiyono.archive.files import Files, exported, imported
from tests.wording import worded


def test_numbers_that_the_rules_carried_past_what_a_form_takes(cast):
    accepted(cast.gm.submit("sheet-trait", "mio", "reflex", level=99))
    accepted(cast.gm.submit("sheet-ability", "mio", "wit", score=99))
    accepted(cast.gm.submit("open-intersessions", characters="mio"))
    accepted(cast.gm.submit("award-xp", characters="mio", amount=100, reason="Luck"))
    cast.buy("mio", "grow:reflex", "grow_ability:wit")
    cast.confirm("mio")
    cast.gm.press("sit-out", "mio")
    cast.start_middle()
    cast.gm.do(staging.edit_table, turn=999)
    thug = play.let_the_thug_act(cast)
    play.declare(cast, thug, "pass")
    play.adjust(cast, thug, ap=-99)
    play.check(cast, "aya", "skirmish", thug, (9, 1))

    copy = imported(exported(cast.gm.member)).campaign

    mio, table = load_sheet(Character.objects.get(campaign=copy, key="mio")), load_table(copy)
    assert (mio.traits["reflex"].level, mio.abilities["wit"]) == (100, 100)
    assert (table.turn, table.figures[thug].ap) == (1000, -100)


def test_such_a_number_does_not_block_the_rest_of_its_form(cast):
    cast.gm.do(Act.update, cast.character("aya").traits.get(item__key="doctor"), level=100)

    accepted(cast.gm.submit("sheet-trait", "aya", "doctor", plus="on"))

    assert cast.sheet("aya").traits["doctor"].plus
    assert soup(cast.gm.submit("sheet-trait", "aya", "doctor", level=101)).select(".error")


def test_no_command_stores_a_number_that_an_archive_could_not_hold(cast):
    blade = cast.character("aya").traits.get(item__key="blade")

    with pytest.raises(Refusal) as refused:
        cast.gm.do(Act.update, blade, level=10_000)

    why = plain(word(refused.value))
    assert why == worded("past_the_limit", what="Aya: Blade", column="Level", most=9999)
    assert cast.sheet("aya").traits["blade"].level == 2


def test_no_more_characters_are_made_than_an_archive_may_hold(cast, monkeypatch):
    monkeypatch.setattr(Character, "most", 4)
    cast.owner.do(standing.draft, "Sora", "#112233")

    with pytest.raises(Refusal, match="campaign_holds_no_more"):
        cast.owner.do(standing.draft, "Umi", "#112233")

    assert (
        Character.objects.filter(campaign=imported(exported(cast.gm.member)).campaign).count() == 4
    )


def test_an_archive_that_was_unzipped_and_zipped_again_inside_a_folder(cast):
    files = Files(exported(cast.gm.member))
    for name in list(files):
        files[f"月夜 2/{name}"] = files.pop(name)
    files |= {"月夜 2/": b"", "月夜 2/.DS_Store": b"\0", "__MACOSX/月夜 2/._manifest.json": b"\0"}

    assert Character.objects.filter(campaign=imported(files.zipped()).campaign).count() == 3
