"""Narration, typed names, NPCs and expressions."""

from combat.stage.art.wardrobe import looks, poses
from tests.cast import problem
from tests.combat.chat.talk import heard, send, spoken
from tests.wording import worded


def speakers(who):
    return [line.speaker for line in spoken(who.member)]


def test_the_gm_narrates_but_rolls_as_themself(cast):
    send(cast.gm, "The last tram has gone. @smile", narrates="1")
    send(cast.gm, "2D6", narrates="1")

    told = [(each.name, each.narrates) for each in speakers(cast.owner)]
    assert told == [("Tomoe", True), ("Tomoe", False)]
    assert heard(cast.owner)[0] == "The last tram has gone. @smile"


def test_the_gm_speaks_under_any_name_and_as_an_npc_who_is_offstage(cast):
    cast.start()

    send(cast.gm, "Tickets ＠笑顔", name="　<駅員>\n2 ")
    send(cast.gm, "Oi!", speaker=cast.npc("Thug"), expression="angry")

    told = [(each.name, each.key, each.face) for each in speakers(cast.owner)]
    assert told == [("<駅員> 2", "", "smile"), ("Thug", cast.npc("Thug"), "angry")]
    assert heard(cast.owner) == ["Tickets", "Oi!"]
    assert "40" in problem(send(cast.gm, "Hello", name="x" * 41))
    assert send(cast.gm, "Hello", name="Porter", speaker="aya").status_code == 400


def test_each_is_offered_only_their_own_voices(cast):
    def offered(who):
        choices = who.page("table").select("#region-speakers [data-sets]")
        return [each["data-name"] + "*" * each.has_attr("data-usual") for each in choices]

    assert offered(cast.gm) == ["Narration", "Myself", "Aya", "Ren", "Mio"]
    cast.start()

    assert {"Narration*", "Thug"} < set(offered(cast.gm))
    assert (offered(cast.owner), offered(cast.spectator)) == (["Myself", "Aya*"], ["Myself"])
    for query in ({"name": "Porter"}, {"speaker": cast.npc("Thug")}, {"speaker": "ren"}):
        assert cast.owner.get(cast.owner.url("palette"), query).status_code == 403


def test_a_label_comes_off_before_the_dice_are_read_and_beats_the_picker(cast):
    cast.start()

    send(cast.owner, "1D1@笑顔", speaker="aya", expression="sad")
    send(cast.owner, "Again", speaker="aya")

    assert heard(cast.other)[0] == "1D1 / (1D1) ＞ 1"
    assert [(each.key, each.face) for each in speakers(cast.other)] == [("aya", "smile")] * 2


def test_an_expression_changes_with_no_line_in_view_of_the_table(cast):
    cast.start()

    send(cast.owner, "@smile", speaker="aya")
    cast.other.press("wear", speaker="ren", expression="sad")

    assert [looks(cast.campaign)[key].face for key in ("aya", "ren")] == ["smile", "sad"]
    assert heard(cast.owner) == []


def test_nothing_private_or_offstage_changes_an_expression(cast):
    cast.start()
    thug, gm = cast.npc("Thug"), cast.gm.member.key

    send(cast.owner, "S1D6 @angry", speaker="aya")
    send(cast.owner, "psst @angry", speaker="aya", to=gm)
    send(cast.owner, "Pizza? @angry", speaker="aya", tab="chatter")
    cast.gm.press("wear", speaker=thug, expression="angry")
    refused = [
        send(cast.owner, "@angry", speaker="aya", to=gm),
        send(cast.gm, "@angry", speaker=thug),
    ]

    assert list(map(problem, refused)) == [worded("expression_needs_words")] * 2
    assert poses(cast.campaign) == {}
    assert [each.face for each in speakers(cast.gm)] == ["calm", "angry", "angry"]
