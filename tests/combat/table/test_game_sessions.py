from campaigns.models import GameSession
from combat.scenarios.models import Scenario
from sheets.models import Intersession, Snapshot
from tests.buttons import accepted, offers, reads, refusal, tap, words
from tests.combat.play import adjust, all_read, figure, intact
from tests.wording import worded


def in_intersession():
    return sorted(each.character.key for each in Intersession.objects.filter(is_open=True))


def test_the_trailer_leaves_the_stage_once_a_scene_has_a_title(cast):
    Scenario.objects.update(summary="Tonight, the vault.")
    accepted(cast.gm.submit("start"))
    assert reads(cast.owner, "#stage .trailer") == "Tonight, the vault."

    accepted(cast.gm.submit("mood", title="The alley"))

    assert reads(cast.owner, "#stage .trailer") == ""


def test_the_start_form_proposes_an_unplayed_scenario_and_the_pcs_that_have_players(cast):
    assert "Between game sessions" in all_read(cast, "#between h1")

    accepted(cast.gm.submit("start"))

    assert "The heist" in all_read(cast, ".marquee h1")
    assert [f.name for f in cast.table.figures.values() if f.active] == ["Aya", "Ren"]
    assert refusal(cast.gm.submit("start")) == worded("game_session_running")


def test_the_start_form_proposes_a_pc_with_no_player_who_played_last_time(cast):
    cast.start("aya", "mio")
    cast.end()
    cast.confirm("aya", "mio")

    assert cast.gm.form("start")["characters"] == ["aya", "ren", "mio"]


def test_a_game_session_can_be_improvised_and_joined_late(cast):
    accepted(cast.gm.submit("start", scenario="", characters=False, title="Rain 🌙"))
    assert "Rain 🌙" in all_read(cast, ".marquee h1")

    tap(cast.owner, "#mine-aya button")

    assert list(cast.table.figures) == ["aya"]


def test_ending_awards_and_opens_an_intersession_for_those_who_played(cast):
    cast.start("aya", "mio")
    accepted(cast.gm.press("leave", "mio"))

    accepted(cast.gm.submit("end", xp="１２", reason="The heist"))

    assert [cast.sheet(key).xp for key in ("aya", "ren", "mio")] == [32, 20, 12]
    assert in_intersession() == ["aya", "mio"]
    taken = Snapshot.objects.filter(game_session=GameSession.objects.get())
    assert [each.character.key for each in taken] == ["aya", "mio"]
    assert "The intersession of Aya is open." in reads(cast.owner, "#mine-aya")
    assert all_read(cast, "#ready-aya .tag, #ready-ren .tag") == "In the intersession Ready"


def test_the_next_game_session_waits_until_each_has_finished_or_sits_out(cast):
    cast.start()
    accepted(cast.gm.submit("end"))
    cast.confirm("aya")

    assert not offers(cast.gm, "#start")
    assert refusal(cast.gm.submit("start")) == worded("intersessions_open", names=["Ren"])
    tap(cast.gm, "#ready-ren button")
    assert offers(cast.gm, "#start")
    accepted(cast.gm.submit("start"))

    assert refusal(cast.other.press("seat", "ren")) == worded("seated_in_intersession")
    accepted(cast.other.submit("intersession-confirm", "ren"))
    tap(cast.other, "#mine-ren button")
    assert figure(cast, "ren").active


def test_one_who_sat_out_gets_the_months_but_no_xp_and_is_awaited_again(cast):
    cast.start()
    accepted(cast.gm.submit("sheet-trait", "ren", "cat", current=0))
    accepted(cast.gm.submit("end", xp=5, months=1))
    cast.confirm("aya")
    accepted(cast.gm.press("sit-out", "ren"))
    accepted(cast.gm.submit("start"))

    accepted(cast.gm.submit("end", xp=7, months=3))

    ren = cast.sheet("ren")
    assert (cast.sheet("aya").xp, ren.xp, ren.traits["cat"].current) == (32, 25, 2)
    assert Intersession.objects.filter(character__key="ren").get().sits_out is False


def test_no_intersession_opens_for_a_pc_that_is_at_the_table(cast):
    cast.start()

    response = cast.gm.submit("open-intersessions", characters=["aya", "mio"])

    assert refusal(response) == worded("seated_in_intersession", who="Aya")
    assert in_intersession() == []


def test_the_next_game_session_starts_from_the_changed_sheets(cast):
    cast.start_middle()
    adjust(cast, "aya", destroyed=["blade"], ap=-3)
    accepted(cast.gm.submit("calendar", day=4))
    accepted(cast.gm.submit("sheet-damage", "aya", damage=10))
    accepted(cast.gm.submit("end"))
    tap(cast.owner, "#offer-buy-reflex-", ("intersession", "aya"))
    cast.confirm("aya", "ren")

    cast.start_middle()

    assert intact(cast, "aya") == ["Blade", "Deck", "Reflex"]
    assert all_read(cast, "#waiting") == "Count 12 Waiting for Aya to act."
    assert "Life 10/20" in words(cast.other.details("aya"), ".figure")
    assert "Friday" in reads(cast.other, "#party-week")
    assert cast.table_row.game_session.number == 2
