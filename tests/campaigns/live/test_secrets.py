"""In small.toml, whatever players must not learn before its time contains "secret"."""

import re

from campaigns.models import Entry
from campaigns.rules.dice import scripted
from combat.models import Flag, Handout, Npc, NpcSkill
from combat.table.commands import scenes
from tests.cast import problem


def played(model, name):
    """The key of a row in the game session's copy of the scenario."""
    return model.objects.filter(name=name).last().key


def secrets_in(text):
    unwon = Flag.objects.filter(held=False)
    hidden = [*Npc.objects.filter(name__startswith="Secret"), *unwon, *Handout.objects.all()]
    keys = [row.key for row in hidden if re.fullmatch("[0-9a-f]{12}", row.key)]
    return set(re.findall("|".join(["secret[ a-z]*", *keys]), text.lower()))


def all_that_reaches(live, browser):
    newest = Entry.objects.last().key
    table = browser.page("table")
    pages = (["journal"], ["characters"], ["sheet", "aya"], ["log-older", newest])
    dialogs = (each["hx-get"] for each in table.select("main [hx-get]"))
    return str(
        [
            table,
            live.attach(browser, table).frames,
            [browser.get(browser.url(*page)).text for page in pages],
            [browser.get(url).text for url in dialogs],
        ]
    )


def work_behind_the_screen(cast):
    """Yields after each command."""
    gm, boss, door = cast.gm, cast.npc("Secret boss"), cast.npc("Door")
    scenario = cast.table_row.scenario.key
    yield gm.submit("npc-add", scenario, name="Secret twin")
    yield gm.submit("npc-edit", boss, description="secret looks", max_ap=30)
    yield gm.submit("npc-edit", door, notes="secret plan", yields=played(Flag, "Secret diary"))
    yield gm.submit("npc-skill-add", boss, name="Secret weapon")
    yield gm.submit("npc-skill-edit", played(NpcSkill, "Alarm"), clue="secret alarm clue")
    yield gm.submit("figure-edit", boss, destroyed=played(NpcSkill, "Secret core"))
    yield gm.press("npc-copy", boss)
    yield gm.press("npc-delete", cast.npc("Secret twin"))
    yield gm.submit("flag-add", scenario, name="Secret key", needed_in="middle")
    yield gm.submit("handout-add", scenario, name="Secret map")
    yield gm.submit("scenario-edit", scenario, notes="secret twist")
    yield gm.submit("invite-new", role="gm")


def test_secret_changes_send_players_and_spectators_nothing_at_all(live, cast):
    cast.start_middle()
    gm, *others = (live.open(each) for each in (cast.gm, cast.owner, cast.spectator))
    journal = cast.owner.page("journal").main
    for socket in others:
        socket.news()

    for response in work_behind_the_screen(cast):
        assert response.status_code == 204
        assert [socket.news() for socket in others] == [[], []]

    assert cast.owner.page("journal").main == journal
    assert {"secret boss", "secret key", "secret map"} <= secrets_in(str(gm.shown()))
    for browser in (cast.owner, cast.spectator):
        assert secrets_in(all_that_reaches(live, browser)) == set()


def test_play_reveals_a_clue_and_a_flag_when_they_are_won_and_nothing_else(live, cast):
    sockets = [live.open(each) for each in (cast.other, cast.spectator)]
    cast.start_middle()

    def revealed():
        for socket in sockets:
            socket.news()
        return secrets_in(str([socket.frames for socket in sockets]))

    def beat_the_door(browser, who):
        browser.press("declare", cast.scene, who, "investigate", cast.npc("Door"))
        revealed()
        browser.do(scenes.roll, cast.scene, scripted(5, 2))

    beat_the_door(cast.owner, "aya")
    assert revealed() == set()
    cast.owner.press("destroy", cast.scene, played(NpcSkill, "Lock"))
    assert revealed() == {"secret lock clue"}
    beat_the_door(cast.other, "ren")

    won = {"secret lock clue", "secret address", "secret address clue"}
    assert revealed() == secrets_in(all_that_reaches(live, cast.other)) == won


def test_an_offstage_npc_is_answered_for_like_one_that_does_not_exist(cast):
    cast.start_middle()

    def answers(npc):
        taps = (
            ("declare", cast.scene, "aya", "skirmish", npc),
            ("declare", cast.scene, npc, "wait"),
            ("join", cast.scene, npc),
            *((name, npc) for name in ("enter", "leave", "trait-roll", "figure-edit", "npc-edit")),
        )
        return [problem(cast.owner.press(*tap)) for tap in taps]

    assert answers(cast.npc("Secret boss")) == answers("nobody")


def test_private_notes_are_pushed_to_their_player_and_the_gm_alone(live, cast):
    everyone = (cast.gm, cast.owner, cast.other, cast.spectator)
    sockets = [live.connect(each, cast.campaign, "sheet.aya", log="") for each in everyone]
    for socket in sockets:
        socket.news()

    cast.owner.submit("sheet-part", "aya", "notes", notes="I am the mole")

    gm, owner, *others = (socket.news() for socket in sockets)
    assert "I am the mole" in str(gm)
    assert "I am the mole" in str(owner)
    assert others == [[], []]
