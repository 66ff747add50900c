"""Each step holds the stage as it was then, whatever has happened since."""

import pytest

from campaigns.journal.acts import Act
from campaigns.media.uploads import Media
from campaigns.models import Change, Entry, GameSession
from campaigns.rules.outcomes import event
from combat.models import Npc
from combat.rules.actions import Phase
from combat.scenarios import commands as scenarios
from combat.script.playing.setting import dismiss, stand
from combat.stage.atmosphere.commands import set_mood
from combat.table.commands import scenes, staging
from sheets.characters.commands import edit_character
from tests.buttons import accepted
from tests.cast import Browser
from tests.combat.chat.talk import say
from tests.combat.play import WIN, check, npc_skill, set_house_rules, tonight
from tests.combat.replay.watching import Replay, art_in
from tests.media import SOUNDS
from tests.released.files import ARCHIVE
from tests.sheets.interludes.resting import key, rest, write
from tests.standing_art import give_art
from tests.tsukiyono.archive.files import exported, imported
from tsukiyono.hosting.forgetting import forget

pytestmark = pytest.mark.thorough

WALTZ = (SOUNDS / "mp3.mp3").read_bytes()


def an_evening(cast):
    cast.start()
    say(cast.owner, "By day", speaker="aya")
    waltz = Media(WALTZ, "audio/mpeg", "Waltz")
    cast.gm.do(set_mood, title="The shore", backdrop="lake", music=waltz)
    cast.gm.do(staging.next_slot, 0)
    cast.gm.do(stand, [tonight(cast, Npc, "Thug")])
    say(cast.other, "At dusk", speaker="ren", expression="angry")
    cast.gm.do(dismiss, [tonight(cast, Npc, "Thug")])
    cast.gm.do(set_mood, music=None)
    say(cast.other, "In silence", speaker="ren")
    cast.gm.do(staging.change_phase, Phase.MIDDLE, on=[cast.npc("Door"), cast.npc("Thug")])
    check(cast, "aya", "investigate", cast.npc("Door"), WIN)
    cast.gm.do(scenes.destroy, cast.scene, npc_skill(cast, "Door", "Lock"))
    say(cast.owner, "Afterwards", speaker="aya")
    cast.end()


def start_another(cast):
    cast.confirm("aya", "ren")
    cast.start()


def as_seen(replay):
    return [
        (
            *(each.text, each.backdrop, each.set.get_text(), each.set.has_attr("data-music")),
            *(each.standing, each.scene, art_in(each.story), art_in(each.wardrobe)),
            art_in(each.moments),
        )
        for each in replay
    ]


def test_backdrop_music_and_figures_follow_the_evening(cast):
    an_evening(cast)
    replay = Replay(cast.spectator)
    day, dusk, silence = map(replay.at, ("By day", "At dusk", "In silence"))

    assert [each.backdrop for each in (day, dusk)] == ["street.svg#day", "lake.svg#dusk"]
    assert [each.set.has_attr("data-music") for each in (day, dusk, silence)] == [0, 1, 0]
    assert cast.spectator.get(dusk.set["data-music"]).content == WALTZ
    assert (dusk.standing, silence.standing) == (["Thug", "Ren"], ["Ren"])
    assert art_in(silence.story)[0].endswith("#angry")
    assert replay.cues == ["Opening", "The shore", "Monday · Evening", "Middle"]


def test_a_scene_has_its_sides_dice_verdict_and_clue(cast):
    an_evening(cast)
    replay = Replay(cast.spectator)
    in_scene = [each for each in replay if each.scene]

    assert {each.scene[0] for each in in_scene} == {"aya"}
    played = [beat for each in in_scene for beat in each.moments.select("[data-beat]")]
    assert [beat.get("data-sound", "dice") for beat in played] == ["dice", "success", "break"]
    assert [die.get_text() for die in played[0].select(".pip")] == ["8", "3"]
    assert [art.partition("#")[2] for art in art_in(played[1])] == ["smile", "sad"]
    assert "secret lock clue" in in_scene[-1].text
    assert replay.at("Afterwards").scene == []


def test_it_is_the_same_after_new_looks_and_names_the_chore_and_an_archive(cast):
    an_evening(cast)
    then = as_seen(Replay(cast.gm))
    thug = Npc.objects.get(name="Thug", scenario__prepared=False)
    cast.gm.do(scenarios.edit, thug, name="The mayor", silhouette="fox")
    give_art(cast.owner, cast.character("aya"), "usual")
    cast.gm.do(edit_character, cast.character("aya"), name="Ayame")
    set_house_rules(cast, second_slot="Twilight")
    start_another(cast)
    forget()

    assert Change.objects.filter(model="combat.table", after={}).exists()
    assert as_seen(Replay(cast.gm)) == then
    copy = imported(exported(cast.gm.member))
    assert as_seen(Replay(Browser(copy))) == then


def test_a_game_session_begins_at_the_hour_where_the_last_one_ended_and_that_leads_on(cast):
    an_evening(cast)
    start_another(cast)
    first, second = Replay(cast.owner), Replay(cast.owner, 2)

    assert {each.backdrop for each in second} == {"street.svg#dusk"}
    assert second.session in first.page.select_one("#replay-end a")["href"]
    assert second.page.select_one("#replay-end a")["href"] == cast.owner.url("table")
    assert first.session in str(cast.owner.page("table").select_one("#recap-invitation"))


def test_an_npc_wears_what_it_wore_at_each_entrance(cast):
    cast.start()
    thug = tonight(cast, Npc, "Thug")
    for silhouette in ("stranger", "fox"):
        cast.gm.do(scenarios.edit, thug, silhouette=silhouette)
        cast.gm.do(staging.enter, thug.key)
        cast.gm.do(staging.leave, thug.key)

    entrances = [art_in(each.story)[-1] for each in Replay(cast.owner) if "comes on" in each.text]
    assert entrances == ["stranger.svg#calm", "fox.svg#calm"]


def test_an_interludes_card_stays_for_as_long_as_only_its_pc_speaks(cast):
    rest(cast)
    write(cast)
    cast.start()
    for step in range(2):
        accepted(cast.gm.press("interlude-tell", key(cast), step))
    say(cast.other, "Welcome back", speaker="ren")
    card, diary, reply = Replay(cast.spectator, 2)[-3:]

    assert card.line.select("template.life")
    assert [bool(each.story.select("template.life")) for each in (diary, reply)] == [True, False]


def test_a_note_for_gms_in_a_public_entry_leaves_it_public(cast):
    def title_with_a_note(act):
        act.announce(event("scene_titled", title="Alley"))
        act.record(event("mood_changed"))

    cast.start()
    cast.gm.do(title_with_a_note)
    gm, spectator = Replay(cast.gm), Replay(cast.spectator)

    assert (gm.places, gm.cues) == (spectator.places, ["Opening", "Alley"])


def test_a_game_session_of_the_first_release(db):
    gm = Browser(imported(ARCHIVE.read_bytes()))
    replay = Replay(gm)

    greeting = replay.at("こんばんは 🌙𠮷 <b>all</b>").line.select_one("[data-beat=say]")
    assert greeting["data-key"] == "aya"
    assert gm.get(greeting.image["href"]).status_code == 200
    assert replay[0].backdrop == "street.svg#day"
    map_shown = replay.at("地図")
    assert map_shown.handout.h2.get_text() == "地図"
    assert gm.get(map_shown.set["data-backdrop"]).status_code == 200
    duel = next(each for each in replay if each.scene)
    assert all(duel.wardrobe.select(f"[data-key='{key}'] .art") for key in duel.scene)
    assert {"裏口", "Middle", "Climax"} <= set(replay.cues)


def test_a_long_evening_with_no_script_comes_in_spools_and_has_places_to_jump_to(
    cast, django_assert_max_num_queries
):
    cast.start()
    line = say(cast.owner, "Words", speaker="aya")
    rows = Entry.objects.filter(pk=line.pk).values()[0] | {"id": None, "token": ""}
    Entry.objects.bulk_create(
        Entry(**rows | {"key": f"line{each}", "number": line.number + each})
        for each in range(1, 5000)
    )
    session = cast.table_row.game_session.key

    with django_assert_max_num_queries(35) as queries:
        page = cast.owner.get(cast.owner.url("replay", session), {"at": "line4000"})
    with django_assert_max_num_queries(35):
        spool = cast.owner.get(cast.owner.url("replay-spool", session), {"spool": 40})

    assert all(each["sql"].startswith(("SELECT", "DECLARE")) for each in queries)
    assert max(len(page.content), len(spool.content)) < 100_000
    contents = page.context["contents"]
    assert contents.places[page.context["start"]] == "line4000"
    assert [each["key"] for each in spool.json()["steps"]] == contents.places[4000:4100]
    assert [cue.step for cue in contents.cues] == list(range(0, 5000, 60))


def test_addresses_that_name_nothing(cast):
    cast.start()
    session, owner = cast.table_row.game_session.key, cast.owner
    planned = cast.gm.do(Act.create, GameSession, number=2)

    assert owner.get(owner.url("replay", planned.key)).status_code == 404
    assert owner.get(owner.url("replay", session), {"at": "<>-x"}).context["start"] == 0
    spools = [owner.get(owner.url("replay-spool", session), {"spool": n}) for n in ("-1", "x", 9)]
    assert [each.status_code for each in spools] == [400, 400, 200]
    assert spools[-1].json()["steps"] == []
