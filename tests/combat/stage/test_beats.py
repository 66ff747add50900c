"""What the stage is sent, and above all what it is not."""

from bs4 import BeautifulSoup

from campaigns.rules.dice import scripted
from combat.rules.actions import Phase
from combat.table.commands import rolls, scenes, staging
from sheets.rules.marks import Mark
from sheets.rules.rolls import TraitRoll
from tests.buttons import accepted, words
from tests.combat.chat.talk import say
from tests.combat.play import WIN, check, declare, flag, npc_skill, roll, start_climax
from tests.combat.stage.showing import beats


def cues(socket):
    """Each new beat's sound, or else its kind."""
    return [beat.get("data-sound", beat["data-beat"]) for beat in beats(socket.news())]


def recalled(socket):
    (frame,) = (each for each in socket.frames if "recalled" in each)
    return BeautifulSoup("".join(html for _entry, html in frame["recalled"]), "html.parser")


def test_whispers_secret_rolls_and_two_tabs_never_reach_any_stage(live, cast):
    cast.start_middle()
    gm, haru = cast.gm, cast.owner
    pages = [(gm, "television"), (gm, "table"), (haru, "table")]
    sockets = [live.open(*each) for each in pages]
    sockets[0].news()

    say(haru, "psst 1", speaker="aya", to=gm.member.key)
    say(haru, "2D6 psst 2", speaker="aya", to=gm.member.key)
    say(haru, "S2D6 psst 3", speaker="aya")
    say(haru, "psst 4", "chatter", speaker="aya")
    say(gm, "2D6 psst 5", "gm", speaker=cast.npc("Secret boss"))

    assert sockets[0].news() == []
    assert [beats(socket.news()) for socket in sockets] == [[], [], []]
    say(haru, "Aloud", speaker="aya")
    say(gm, "A notice", "info")
    assert [cues(socket) for socket in sockets] == [["say", "say"]] * 3
    for each in pages:
        assert words(recalled(live.open(*each)), ".words") == "Aloud A notice"


def test_a_gms_television_is_a_spectators(live, cast):
    cast.start_middle()
    check(cast, "aya", "skirmish", cast.npc("Door"), WIN)
    pages = [each.page("television") for each in (cast.gm, cast.spectator)]
    gm, spectator = (live.open(each, "television") for each in (cast.gm, cast.spectator))

    assert pages[0].main == pages[1].main
    assert set(gm.regions) == {"stage", "count"}
    assert [f for f in gm.frames if "present" not in f] == [
        f for f in spectator.frames if "present" not in f
    ]
    assert "secret" not in f"{pages[0]}{gm.frames}".lower()
    assert cast.npc("Secret boss") not in f"{pages[0]}{gm.frames}"


def test_a_check_plays_out_once(live, cast):
    cast.start_middle()
    socket, door = live.open(cast.spectator), cast.npc("Door")
    declare(cast, "aya", "investigate", door)
    cast.other.do(scenes.join, cast.scene, "ren")
    assert cast.spectator.page("table").select_one("#duel")["data-cast"] == f"aya {door} ren"

    roll(cast, 1, 4)
    assert cues(socket) == ["dice", "fumble"]
    cast.other.do(scenes.support, cast.scene, 0, "ren", scripted(10))
    assert cues(socket) == ["dice", "critical", "success"]
    cast.owner.do(scenes.destroy, cast.scene, npc_skill(cast, "Door", "Lock"))
    assert cues(socket) == ["break", "clue"]
    check(cast, cast.table.due[0].key, "investigate", door, WIN)
    assert cues(socket)[:6] == ["dice", "success", "break", "persuasion", "exit", "flag"]

    again = live.open(cast.spectator)
    assert beats(again.frames) == []
    kinds = {each["data-beat"] for each in recalled(again).select("[data-beat]")}
    assert kinds == {"curtain", "enter", "clue", "exit"}


def test_a_lead_that_is_talked_through_is_uncovered_and_not_won_over(live, cast):
    cast.start_middle()
    socket = live.open(cast.spectator)
    for who in ("aya", "ren"):
        check(cast, who, "negotiate", cast.npc("Door"), WIN)
        if who == "aya":
            cast.owner.do(scenes.destroy, cast.scene, npc_skill(cast, "Door", "Lock"))

    cut_ins = [each for each in beats(socket.news()) if each["data-beat"] == "cut-in"]
    assert words(cut_ins[0], "strong") == "Uncovered"


def test_the_party_is_on_the_left_whoever_began_the_scene(live, cast):
    boss = start_climax(cast)
    cast.gm.do(staging.edit_figure, boss, ap=12)
    socket = live.open(cast.spectator)
    for who in ("aya", "ren"):
        declare(cast, who, "pass")
    socket.news()

    check(cast, boss, "melee_attack", "aya", WIN)

    dice, verdict = beats(socket.news())[:2]
    assert words(dice, ".hand small, .pip") == "Aya 3 Secret boss 8"
    assert words(verdict, ".caption, b") == "Secret boss: Melee attack Success"
    assert verdict["data-sound"] == "failure"


def test_phases_persuasions_and_falls_have_cut_ins(live, cast):
    socket = live.open(cast.spectator)
    boss = start_climax(cast)
    assert cues(socket).count("phase") == 2
    cast.gm.do(staging.set_flag, flag(cast, "Secret diary"), held=True)
    assert cues(socket)[0] == "flag"

    check(cast, "aya", "persuade", boss, (10, 3))
    assert cues(socket)[:4] == ["dice", "critical", "success", "persuasion"]
    assert words(cast.owner.page("table"), f"#listed-{boss} .tag") == "Persuaded"
    cast.gm.do(
        staging.edit_figure, "ren", destroyed=[s.key for s in cast.table.figures["ren"].skills]
    )
    assert "fall" in cues(socket)
    cast.gm.do(staging.change_phase, Phase.ENDING)
    assert cues(socket)[:2] == ["phase", "curtain"]


def test_a_trait_roll_lands_its_mark_and_typed_dice_roll(live, cast):
    cast.start()
    socket, aim = live.open(cast.spectator), rolls.Aim("aya", "office", Mark.PLUS)

    cast.owner.do(rolls.roll_trait, "aya", TraitRoll("wit", "blade"), aim, scripted(6, 6, 5))
    dice, verdict, mark = beats(socket.news())
    assert (words(dice, ".pip"), verdict["data-sound"]) == ("6 6 5", "success")
    assert words(mark, ".plate") == "Office＋"

    say(cast.owner, "12D1>=7 <b>luck</b>", speaker="aya")
    line, dice = beats(socket.news())
    assert words(line, ".words") == "12D1>=7 <b>luck</b>"
    assert (len(dice.select(".pip")), words(dice, ".outcome")) == (10, "12 ＞ 成功")


def test_a_line_that_is_edited_or_deleted_changes_on_the_stage(live, cast):
    socket, line = live.open(cast.spectator), say(cast.owner, "Frist", speaker="aya").key
    socket.news()

    accepted(cast.owner.submit("line-edit", line, text="First"))
    (edit,) = (each for each in socket.news() if "beats" in each)
    assert (edit["of"], edit["new"], words(beats([edit])[0], ".words")) == (line, False, "First")

    accepted(cast.owner.press("line-delete", line))
    assert {"beats": [], "of": line, "new": False} in socket.news()
    assert words(recalled(live.open(cast.spectator)), ".words") == ""


def test_a_secret_roll_and_a_deleted_line_keep_a_hidden_npc_hidden(live, cast):
    cast.start_middle()
    boss = cast.npc("Secret boss")

    say(cast.gm, "S2D6", speaker=boss)
    say(cast.gm, "S2D6", name="Secret stranger")
    accepted(cast.gm.press("line-delete", say(cast.gm, "A slip", speaker=boss).key))

    socket = live.open(cast.owner)
    assert words(cast.owner.page("table"), "#log .spoken .by b") == "Tomoe Tomoe Tomoe"
    assert [each for each in ("Secret", boss) if each in str(socket.frames)] == []


def test_a_typed_change_is_not_speech(live, cast):
    cast.start()
    socket = live.open(cast.spectator)

    say(cast.owner, ":life-3", speaker="aya")

    assert cues(socket) == []
