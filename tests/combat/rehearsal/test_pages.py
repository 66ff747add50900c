import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from combat.models import Npc, NpcSkill, Scenario
from combat.rehearsal import tally
from combat.rehearsal.store import load_rehearsal
from combat.rehearsal.workers import Busy, WorkerLost, pool
from combat.scenarios import commands as scenarios
from sheets.models import Character, HouseRules, Standing, Trait
from tests.buttons import texts
from tests.combat.rehearsal.chain import begin, carry_on, rehearse

pytestmark = pytest.mark.usefixtures("short_and_in_this_process")


def heist_plan(cast, *keys):
    return load_rehearsal(Scenario.objects.get(key="heist"), [cast.character(key) for key in keys])


def test_only_the_gm_rehearses_and_never_under_the_lock(cast):
    for name in ("rehearsal", "rehearsal-batch"):
        statuses = [
            each.get(each.url(name, "heist")).status_code
            for each in (cast.gm, cast.owner, cast.spectator)
        ]
        assert statuses == [200, 403, 403]
        assert cast.gm.press(name, "heist").status_code == 405


def test_the_page_ticks_the_pcs_that_have_players_or_says_what_to_do(cast):
    assert cast.gm.form("rehearsal", "heist")["pcs"] == ["aya", "ren"]

    Character.objects.update(standing=Standing.RETIRED)
    assert "Make or accept one" in cast.gm.page("rehearsal", "heist").get_text()


def test_a_rehearsal_shows_progress_then_its_figures_and_writes_nothing(cast):
    started = begin(cast.gm, "heist", "aya", "ren")
    assert started.progress["value"] == "0.60"

    with CaptureQueriesContext(connection) as queries:
        report = carry_on(cast.gm, started)

    assert {query["sql"].split()[0] for query in queries} == {"SELECT"}
    whole = tally.play_batch(heist_plan(cast, "aya", "ren"), range(20))
    stages = ("fighting", "persuading", "middle")
    assert texts(report, ".chance") == [f"{whole.of(s, 'ending')['won'] * 5}%" for s in stages]
    falls = (f"{whole.of(stage, 'fallen')['aya'] * 5}%" for stage in stages[:2])
    assert " ".join(("Aya", *falls)) in texts(report, ".falls tr", " ")
    assert len(report.select(".histogram table")) == 4


def test_the_figures_are_those_of_a_real_game_session(cast):
    HouseRules.objects.update(base_max_ap=7, ties_to_actor=True)
    rehearsed = heist_plan(cast, "aya", "ren").table
    cast.start()

    def numbers(table):
        return {f.name: (f.stats, f.passive, len(f.yields)) for f in table.figures.values()}

    assert numbers(rehearsed) == numbers(cast.table)
    assert rehearsed.ties_to_actor


def test_pcs_come_mended_and_within_the_skill_limit(cast):
    HouseRules.objects.update(skill_limit=1)
    Trait.objects.filter(item__key="deck").update(destroyed=True)
    assert [skill.key for skill in heist_plan(cast, "ren").party[0].intact] == ["deck"]


def test_queries_do_not_grow_with_the_cast(cast):
    def queries(*pcs):
        with CaptureQueriesContext(connection) as captured:
            begin(cast.gm, "heist", *pcs)
        return len(captured)

    queries("aya")  # The first request of the day renews the sign-in.
    few = queries("aya")
    cast.gm.do(scenarios.duplicate_npc, Npc.objects.get(name="Thug"))
    assert queries("aya", "ren", "mio") == few


def test_what_cannot_be_rehearsed_says_why(cast):
    def why(*pcs):
        return begin(cast.gm, "heist", *pcs).select_one("[role=alert]").get_text()

    assert "at least one PC" in why()
    assert "no longer in play" in why("aya", "nobody")
    Trait.objects.filter(character__key="mio").delete()
    assert "None of these PCs has a skill" in why("mio")
    NpcSkill.objects.all().delete()
    assert "Add an NPC with a skill" in why("aya")


def test_the_report_says_what_it_assumed_and_left_out(cast):
    NpcSkill.objects.filter(npc__name__in=["Door", "Secret boss"]).delete()
    Npc.objects.filter(name="Door").update(name="<b>Door</b>")

    report = rehearse(cast.gm, "heist", "aya")

    assert texts(report, ".callout")[:4] == [
        "<b>Door</b> has no skill, and takes no part.",
        "Secret boss has no skill, and takes no part.",
        "No NPC yields “Secret address” in time, so the party starts with it.",
        "The climax has no NPC with a skill, so only the middle was played.",
    ]
    assert texts(report, "h2") == ["The whole evening", "Middle"]


def test_a_lone_boss_that_cannot_be_persuaded_has_one_verdict(cast):
    Npc.objects.filter(phase="middle").delete()
    Npc.objects.update(persuaded_by=None)

    report = rehearse(cast.gm, "heist", "aya")

    assert texts(report, ".verdict h3") == ["Without persuasion"]
    assert "To try persuasion too" in report.get_text()


def test_an_edit_during_a_rehearsal_stops_it(cast):
    started = begin(cast.gm, "heist", "aya")
    Npc.objects.filter(name="Thug").update(max_ap=20)
    assert "has just changed" in carry_on(cast.gm, started).get_text()


def failing(error):
    def share_out(rehearsal, seeds):
        raise error

    return share_out


def test_a_busy_pool_is_asked_again_with_nothing_lost(cast, monkeypatch):
    started = begin(cast.gm, "heist", "aya")
    with monkeypatch.context() as patch:
        patch.setattr(pool, "_share_out", failing(Busy))
        waiting = carry_on(cast.gm, started)

    assert "Waiting for another rehearsal" in waiting.get_text()
    assert carry_on(cast.gm, waiting) == carry_on(cast.gm, started)


def test_a_lost_worker_is_reported(cast, monkeypatch):
    monkeypatch.setattr(pool, "_share_out", failing(WorkerLost))
    assert "stopped or took too long" in begin(cast.gm, "heist", "aya").get_text()
