"""The party's week, and who is tied up in it."""

from tests.buttons import reads, tap, words


def test_the_calendar_shows_which_seated_pcs_are_tied_up(cast):
    cast.start("aya", "mio")
    seen = []
    for _ in range(3):
        seen.append(reads(cast.spectator, ".tied > span, .tied-up > small"))
        tap(cast.gm, "#next-slot")

    assert seen == ["Tied up Aya Job: Desk", "Tied up Aya Home: Dinner", "Everyone is free"]


def test_the_partys_week_marks_the_present_in_any_week(cast):
    cast.start()
    cast.gm.do(lambda act: act.update(cast.table_row, slot=22))

    week = cast.spectator.page("party-week")

    assert len(week.select("tbody td")) == 21
    assert words(week, "[aria-current] .tied > span") == "Aya Home: Dinner Ren Home: Dinner"
