"""Each member's replay holds what they may see, and nothing that was taken back."""

import pytest

from campaigns.media.uploads import Media
from campaigns.models import Upload
from campaigns.rules.audiences import ANYONE
from combat.chat import amending
from combat.models import Handout, Npc
from combat.replay.reel import Reel
from combat.scenarios import commands as scenarios
from combat.stage.atmosphere.commands import add_upload, set_mood
from combat.stage.handouts import commands as handouts
from combat.stage.shelf.commands import take_back_scenery
from combat.table.commands import staging
from tests.buttons import accepted
from tests.combat.chat.talk import say
from tests.combat.play import WIN, check, tonight
from tests.combat.replay.watching import Replay, art_in
from tests.standing_art import give_art


def test_whispers_and_secret_rolls_reach_only_their_parties_and_are_marked(cast):
    cast.start()
    whisper = say(cast.owner, "psst whisper", speaker="aya", to=cast.other.member.key)
    say(cast.owner, "S2D6 psst roll", speaker="aya")
    say(cast.gm, "psst among GMs", "gm")
    say(cast.owner, "psst off-topic", "chatter")
    own, reader, gm = map(Replay, (cast.owner, cast.other, cast.gm))

    assert [each.is_private for each in own] == [False] * (len(own) - 2) + [True, True]
    assert "Whisper to Natsu" in reader.at("psst whisper").text
    assert own.at("psst roll").moments.select(".pip")
    assert reader.sent.count("psst") == 1
    assert "psst" not in gm.sent
    assert (gm[-1].text, gm[-1].moments.select(".pip")) == ("Aya A secret roll", [])
    assert whisper.key not in own.sent + gm.sent  # So no address names it.


@pytest.mark.thorough
def test_lines_are_as_they_stand_now(cast):
    cast.start_middle()
    cast.owner.do(amending.reword, say(cast.owner, "first draft", speaker="aya"), "second thoughts")
    cast.gm.do(amending.delete, say(cast.gm, "a slip", speaker=cast.npc("Secret boss")))
    cast.owner.do(amending.reveal, say(cast.owner, "S2D6 my roll", speaker="aya"))
    before = len(Replay(cast.spectator))
    check(cast, "aya", "skirmish", cast.npc("Door"), WIN)
    for _step in range(3):
        accepted(cast.gm.submit("undo"))
    replay = Replay(cast.spectator)

    assert len(replay) == before
    assert replay.at("second thoughts")
    assert not any(each in replay.sent for each in ("first draft", "a slip", "Secret boss"))
    made, revealed = replay[-2:]
    assert [bool(each.moments.select(".pip")) for each in (made, revealed)] == [True, False]
    assert "Reveals a secret roll" in revealed.text


@pytest.mark.thorough
def test_a_handout_is_for_those_who_still_have_it(cast):
    cast.start()
    handout = Handout.objects.get(scenario=cast.table_row.scenario)
    picture = cast.gm.do(add_upload, Media(b"pixels", "image/webp", "Map"), "picture")
    cast.gm.do(scenarios.edit, handout, picture=picture, text="<b>North</b> gate")
    cast.gm.do(handouts.show_to, handout, [cast.owner.member])

    shown = Replay(cast.owner)[-1]
    assert shown.is_private
    assert shown.handout.select_one(".text").get_text() == "<b>North</b> gate"
    assert cast.owner.get(shown.handout.img["src"]).status_code == 200
    assert handout.name not in Replay(cast.other).sent
    cast.gm.do(handouts.hide, handout)
    assert "North" not in Replay(cast.owner).sent + Replay(cast.gm).sent


@pytest.mark.thorough
def test_a_picture_that_was_taken_back_and_music_that_never_played_are_not_there(cast):
    cast.start()
    unplayed = cast.gm.do(add_upload, Media(b"notes", "audio/mpeg", "Finale"), "music")
    cast.gm.do(set_mood, title="Alley", picture=Media(b"pixels", "image/webp", "Spoiler"))
    picture = Upload.objects.get(name="Spoiler")
    cast.gm.do(take_back_scenery, cast.table_row, picture)
    replay = Replay(cast.owner)

    assert picture.key not in replay.sent
    assert replay[-1].set.select_one(".scene-title").get_text() == "Alley"
    for key in (unplayed.key, picture.key):
        assert (
            cast.owner.get(cast.owner.url("replay-music", replay.session, key)).status_code == 404
        )


@pytest.mark.thorough
def test_unseen_art_and_an_offstage_namesake_stay_out(cast):
    cast.start()
    thug, boss = tonight(cast, Npc, "Thug"), tonight(cast, Npc, "Secret boss")
    art = give_art(cast.gm, thug, "usual", "unmasked")
    cast.gm.do(scenarios.edit, boss, name="Thug", silhouette="lake_spirit")
    cast.gm.do(staging.enter, thug.key)
    cast.gm.do(staging.leave, thug.key)
    cast.gm.do(scenarios.edit, thug, name="The mayor", art=thug.art[::-1])
    say(cast.owner, "Who was that?", speaker="aya")
    replay = Replay(cast.gm)

    assert art_in(replay.at("Thug comes on").story) == [art["usual"]]
    assert not any(each in replay.sent for each in (art["unmasked"], "lake_spirit", "mayor"))


@pytest.mark.thorough
def test_a_reel_takes_its_lines_and_addresses_from_whoever_asks_for_it(cast):
    cast.start()
    art = give_art(cast.owner, cast.character("aya"), "usual")
    say(cast.owner, "Kept", speaker="aya")
    say(cast.owner, "Dropped")
    reel = Reel(
        cast.table_row.game_session,
        ANYONE,
        lambda kind, key: f"/elsewhere/{kind}/{key}",
        lambda line: None if line.speaker and not line.speaker.key else line,
    )
    (spool,) = reel.spools()

    assert spool == reel.spool(0)
    assert f"/elsewhere/art/{art['usual']}" in str(spool)
    assert not any(each in str(spool) for each in ("Dropped", "Haru", cast.campaign.key))
