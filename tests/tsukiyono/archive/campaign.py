"""A small campaign with a row of every model. A new model needs a row here."""

from datetime import UTC, datetime
from io import BytesIO

from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image

from campaigns.dates import commands as dates
from campaigns.forms.pictures import PictureField
from campaigns.forms.sounds import SoundField
from campaigns.models import Entry
from campaigns.rules.dice import scripted
from combat.chat.amending import reword
from combat.chat.commands import say
from combat.models import Npc, Scenario
from combat.rules.actions import INVESTIGATE, Phase
from combat.stage.atmosphere import commands as atmosphere
from combat.stage.handouts import commands as handouts
from combat.table.autoplay.handing import hand_over
from combat.table.commands import game_sessions, requests, rolls, scenes, staging
from sheets.characters.commands import change_sheet, set_portrait
from sheets.models import HouseRules
from sheets.rules import edits
from sheets.rules.marks import Mark
from sheets.rules.rolls import TraitRoll
from sheets.store import load_catalogue
from tests.cast import Cast
from tests.combat.script import prompting
from tests.media import photo, tune
from tests.standing_art import give_art

GREETING = "こんばんは 🌙𠮷\n<b>all</b>"


def full_campaign():
    """In its second game session. Aya is in a scene, and Mio, who sits it out, has a basket."""
    cast = Cast()
    _dress(cast)
    cast.gm.submit("sheet-part", "mio", "notes", notes="Kept for their author")
    cast.gm.submit("sheet-part", "mio", "player", owner=cast.other.member.key)
    cast.start("aya", "ren", "mio")
    cast.end(xp=30)
    cast.buy("aya", "grow:blade")
    cast.confirm("aya", "ren")
    cast.owner.submit(
        "diary-write", "aya", cast.character("aya").intersessions.get().key, text="夜"
    )
    cast.buy("mio", "grow:reflex")
    cast.gm.press("move-ask", "mio", "busker")
    cast.gm.press("sit-out", "mio")
    _talk(cast)
    _prepare(cast)
    _play(cast)
    _set_the_mood(cast)
    _fix_a_date(cast)
    return cast


def _dress(cast):
    catalogue, png = load_catalogue(cast.campaign), BytesIO()
    Image.new("RGB", (8, 8), "teal").save(png, "PNG")
    picture = PictureField(side=8).clean(SimpleUploadedFile("aya.png", png.getvalue()))
    cast.owner.do(set_portrait, cast.character("aya"), picture)
    give_art(cast.other, cast.character("ren"), "calm", "smile")
    cast.gm.submit("look", "mio", silhouette="fox")
    thug = Npc.objects.get(campaign=cast.campaign, name="Thug")
    give_art(cast.gm, thug, "calm")
    cast.gm.submit("look", thug.key, silhouette="wisp", colour="#123456")
    cast.other.press("say", text="Evening @smile", tab="main", speaker="ren")
    cast.gm.do(
        change_sheet, cast.character("aya"), lambda s: edits.give(s, catalogue.items["locket"])
    )
    cast.gm.do(
        change_sheet,
        cast.character("mio"),
        lambda sheet: edits.set_outline(sheet, catalogue, "job", "clerk"),
    )


def _talk(cast):
    """Whatever the GM cannot read contains "unheard"."""
    cast.owner.do(say, GREETING, speaker="aya")
    cast.owner.do(say, "for the GM's ears", to=cast.gm.member)
    cast.owner.do(say, "unheard whisper", to=cast.other.member)
    cast.owner.do(reword, Entry.objects.last(), "unheard whisper, edited")
    cast.other.do(say, "S2D6 unheard roll", dice=scripted(3, 4))
    cast.gm.do(say, "S1D6 the GM's own roll", dice=scripted(6))


def _prepare(cast):
    cast.owner.submit("note-add", name="Suspects", text=GREETING)
    cast.gm.submit("pc-handout-add", "heist", name="HO1", text="A witness", secret="A thief")
    cast.gm.press("publish", "heist")
    cast.gm.press("deal", "heist")


def _play(cast):
    cast.gm.do(lambda act: act.update(HouseRules.of(cast.campaign), skill_limit=1))
    heist = Scenario.objects.get(campaign=cast.campaign, key="heist")
    cast.gm.do(game_sessions.start, heist, [])
    cast.gm.do(staging.seat, cast.character("aya"), ["blade"])
    cast.gm.do(staging.seat, cast.character("ren"), ["charm"])
    cast.gm.do(staging.change_phase, Phase.MIDDLE, on=[cast.npc("Door")])
    cast.gm.do(hand_over, Phase.MIDDLE, cast.npc("Door"))
    prompting.write(cast, "It rains.\n\nOops.\n\nStill to come.")
    prompting.press(cast, prompting.NEXT, prompting.NEXT, "#script-back")
    cast.gm.do(requests.ask_to_slip_away, 0)
    cast.gm.do(requests.ask, [cast.character("aya")], 12, "Doctor", "Call in a favour")
    cast.gm.submit("met-link", cast.npc("Door"), connections=["cat"])
    aim = rolls.Aim("aya", "office", Mark.MINUS)
    cast.other.do(rolls.roll_trait, "ren", TraitRoll("wit", "office"), aim)
    cast.owner.do(scenes.declare, cast.scene, "aya", INVESTIGATE, aim=cast.npc("Door"))


def _set_the_mood(cast):
    picture, music = PictureField(side=8).clean(photo()), SoundField().clean(tune("mp3"))
    cast.gm.do(atmosphere.set_mood, title="The back door", picture=picture, music=music)
    cast.gm.do(handouts.show_to, cast.table_row.scenario.handouts.get(), [cast.owner.member])


def _fix_a_date(cast):
    (offered,) = cast.gm.do(dates.offer, [datetime(2097, 1, 5, 12, tzinfo=UTC)])
    cast.owner.do(dates.answer, offered.key, "maybe")
    cast.owner.do(dates.comment, "After nine 🌙")
    cast.gm.do(dates.fix, offered.key)
