from campaigns.journal.acts import Act
from campaigns.rules.dice import scripted
from combat.table.commands import rolls
from sheets.characters.commands import edit_character
from sheets.rules.rolls import TraitRoll
from tests.buttons import accepted, find, reads, refusal, tap
from tests.combat.play import HIGH, step_back
from tests.wording import worded

END = ("end",)
NO_MOVE = "No rank-down or rank-up is coming."


def roll(cast, trait, **values):
    cast.owner.do(rolls.roll_trait, "aya", TraitRoll("wit", trait, **values), dice=scripted(*HIGH))


def coming(cast, who):
    return reads(cast.gm, f"#review-{who} .coming", END)


def test_it_counts_the_rolls_of_tonight_that_stand(cast):
    cast.start()
    roll(cast, "family")
    cast.end()
    cast.confirm("aya", "ren")
    cast.start()
    roll(cast, "office", bets=2, raises=1)
    cast.gm.do(edit_character, cast.character("aya"), name="Ren")
    roll(cast, "office")
    roll(cast, "blade")
    roll(cast, "doctor", bets=1)
    step_back(cast)

    used = reads(cast.gm, "#region-bonds li:has(.used) > span:first-child", END)

    assert used == "Office Job Rolled ×2 · Bets 2 Blade Skill Rolled ×1"
    assert reads(cast.gm, "#bond-aya-office [aria-pressed=true]", END) == "Plus"


def test_marks_given_there_change_what_is_coming_and_it_comes(cast):
    cast.start()
    cast.gm.do(Act.update, cast.character("ren").traits.get(item__key="office"), level=5)
    assert (coming(cast, "aya"), coming(cast, "ren")) == (NO_MOVE, "Rank-up: Clerk → Manager")

    tap(cast.gm, "#minus-aya-office", END)
    assert coming(cast, "aya") == "Rank-down: Clerk → Temp Office has a minus mark."
    tap(cast.gm, "#plus-aya-office", END)
    assert coming(cast, "aya") == NO_MOVE  # The two cancel out.
    tap(cast.gm, "#plus-aya-office", END)
    left_open = find(cast.gm, "#minus-aya-office", END)
    accepted(cast.gm.submit("end"))

    assert refusal(left_open.press()) == worded("no_game_session")
    cast.confirm("aya", "ren")
    assert [cast.character(key).job.key for key in ("aya", "ren")] == ["temp", "manager"]
