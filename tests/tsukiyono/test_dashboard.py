from sheets.models import Character


def needs(cast):
    rows = cast.gm.page("dashboard").select("#needs li")
    return [" ".join((row.select_one(".who span") or row).get_text().split()) for row in rows]


def test_with_nothing_to_do_it_says_so(cast):
    assert needs(cast) == ["Nothing. Enjoy the quiet, or prepare a scenario."]


def test_it_lists_what_needs_the_gm_until_each_is_dealt_with(cast):
    cast.owner.submit("character-new", name="Sora")
    sora = Character.objects.get(name="Sora").key
    cast.owner.press("sheet-submit", sora)
    cast.start()
    cast.gm.submit("sheet-mark", "ren", key="family", change="minus")
    cast.end()
    cast.owner.press("move-ask", "aya", "busker")

    assert needs(cast) == [
        "The sheet of Sora is waiting for you to accept it.",
        "Aya asks you to approve a move to Busker.",
        "Aya has not finished the intersession.",
        "Ren has not finished the intersession.",
        "As things stand, Ren ranks down from With parents to A sofa.",
    ]

    cast.gm.submit("sheet-accept", sora)
    cast.gm.press("move-approve", "aya", "busker")
    cast.confirm("aya")
    cast.buy("ren", "clear_minus:family")
    assert needs(cast) == ["Ren has not finished the intersession."]


def test_a_rank_down_is_foreseen_during_play_unless_the_marks_will_cancel(cast):
    cast.start()
    cast.gm.submit("sheet-mark", "aya", key="office", change="minus")
    assert needs(cast) == ["As things stand, Aya ranks down from Clerk to Temp."]

    cast.gm.submit("sheet-mark", "aya", key="office", change="plus")
    assert needs(cast)[0].startswith("Nothing.")


def test_the_planned_game_session_is_the_one_that_starts(cast):
    cast.gm.submit("game-session-plan", planned_for="2027-01-09", title="First snow")
    assert "Session 1: First snow Jan. 9, 2027" in cast.gm.page("dashboard").get_text()

    cast.start()

    assert str(cast.board.row.game_session) == "Session 1: First snow"
    assert "No date is set." in cast.gm.page("dashboard").get_text()
