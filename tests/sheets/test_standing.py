"""A character changes hands, retires and comes back."""


def test_a_character_passes_to_another_player_with_its_rights(cast):
    cast.owner.submit("sheet-part", "aya", "player", owner=cast.other.member.key)

    assert cast.other.submit("sheet-part", "aya", "profile", profile="Mine").status_code == 204
    assert cast.owner.press("sheet-part", "aya", "profile").status_code == 403


def test_retiring_takes_a_pc_off_the_stage_and_the_gm_can_bring_it_back(cast):
    cast.start_middle()

    cast.owner.submit("sheet-retire", "aya")

    assert [figure.key for figure in cast.table.due] == ["ren"]
    assert cast.owner.press("sheet-bring-back", "aya").status_code == 403
    cast.gm.press("sheet-bring-back", "aya")
    assert cast.character("aya").in_play
