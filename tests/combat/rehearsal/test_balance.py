import pytest

from combat.models import Npc
from combat.rehearsal.balance import HIGHEST_RUNG, Search, at_rung, bases_at
from combat.rehearsal.suggestion import Suggestion
from combat.rehearsal.tally import PLAYTHROUGHS, Tally, play_batch
from tests.buttons import texts
from tests.cast import form_data, soup
from tests.combat.rehearsal.builders import rehearsal
from tests.combat.rehearsal.chain import rehearse
from tests.combat.rules.builders import npc, pc

short = pytest.mark.usefixtures("short_and_in_this_process")


def test_each_rung_moves_one_base_and_the_weakest_modifier_gains_first():
    boss = npc("boss", bases={"melee": 3, "cyber": 1, "mind": 2})
    ladder = [tuple(bases_at(boss, rung).values()) for rung in range(-2, 5)]
    assert ladder[:3] == [(2, 1, 2, 8), (2, 1, 2, 10), (3, 1, 2, 10)]
    assert ladder[3:] == [(3, 2, 2, 10), (3, 2, 3, 10), (3, 2, 3, 12), (4, 2, 3, 12)]
    assert bases_at(npc("boss", bases={"melee": 19}), HIGHEST_RUNG)["melee"] == 20
    assert bases_at(boss, -HIGHEST_RUNG)["max_ap"] == 1


@pytest.mark.thorough
def test_a_plain_boss_with_no_turn_limit_can_be_made_a_threat():
    boss = npc("boss", skills=3)
    plan = rehearsal(*(pc(key, skills=3) for key in "abcd"), climax=[boss])
    search = Search(80)
    while seeds := search.tally.next_seeds:
        search = search.after(play_batch(at_rung(plan, plan.boss, search.rung), seeds))

    assert Suggestion(boss, search).is_near


@pytest.mark.parametrize(("wanted", "rung"), [(70, 0), (49, 4), (86, -3), (99, -6), (1, 14)])
def test_a_search_ends_with_a_whole_rehearsal_of_the_least_change_that_comes_nearest(wanted, rung):
    search, progress = Search(wanted), []
    while search.tally.next_seeds:
        wins = min(max(70 - 5 * search.rung, 0), 100)
        search = search.after(Tally(100, {"fighting:ending:won": wins}))
        progress.append(search.progress)

    assert (search.rung, search.tally.played) == (rung, PLAYTHROUGHS)
    assert progress == sorted(progress)
    assert progress[-1] == 1


def suggest(cast, wanted="３０"):
    return rehearse(cast.gm, "heist", "aya", "ren", chain="rehearsal-balance", wanted=wanted)


def apply(cast, suggestion):
    return cast.gm.post(suggestion.form["hx-post"], form_data(suggestion))


def bosses():
    rows = Npc.objects.filter(name="Secret boss").order_by("pk")
    return list(rows.values_list("melee", "cyber", "mind"))


@short
def test_one_tap_starts_the_game_session_with_a_boss_that_gives_the_chance_shown(cast):
    suggestion = suggest(cast)

    assert apply(cast, suggestion).headers["HX-Redirect"] == cast.gm.url("table")

    prepared, tonights = bosses()
    assert prepared == (None, None, None) != tonights
    assert [f.key for f in cast.table.figures.values() if f.is_pc] == ["aya", "ren"]
    chances = texts(rehearse(cast.gm, "heist", "aya", "ren"), "#climax .chance")
    assert texts(suggestion, ".chance") == [max(chances, key=lambda each: int(each[:-1]))]
    assert "Secret boss" not in cast.owner.page("table").get_text()


@short
def test_in_a_game_session_it_changes_tonights_copy_once(cast):
    cast.start()
    suggestion = suggest(cast)
    assert texts(suggestion, "button") == ["Apply to tonight's copy"]

    assert "is changed for tonight" in soup(apply(cast, suggestion)).get_text()
    changed = bosses()
    assert "has just changed" in soup(apply(cast, suggestion)).get_text()

    assert bosses() == changed
    assert changed[0] == (None, None, None) != changed[1]


@short
def test_what_cannot_be_balanced_says_why(cast):
    assert "that you want (%): Ensure" in suggest(cast, "100").get_text()
    Npc.objects.filter(phase="climax").delete()
    assert "no boss to change" in suggest(cast).get_text()
