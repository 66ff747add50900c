"""How the files beside this one were made. It runs in a checkout of e555ad7, and only there:

    uv run python PATH/TO/make.py

Whatever the GM cannot read contains "unheard". Sign-ins, links and the time left to restore a
character are stretched to 2099, so that the files do not age.
"""

# ruff: noqa: E402
import hashlib
import json
import os
import subprocess
import sys
from dataclasses import asdict
from datetime import UTC, datetime, timedelta
from functools import partial
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile

import django

folder = TemporaryDirectory()
os.environ.update(
    DJANGO_SETTINGS_MODULE="tsukiyono.settings",
    TSUKIYONO_DATA=folder.name,
    TSUKIYONO_HOSTS="testserver",
)
sys.path.insert(0, ".")
django.setup()

from campaigns.acts import Act, acting
from campaigns.reading import mark_read
from combat.commands import atmosphere, game_sessions, handouts, rolls, scenarios, scenes, staging
from combat.commands import undo as undoing
from django.conf import settings
from django.contrib.sessions.models import Session
from django.core.management import call_command
from django.utils import timezone, translation
from tsukiyono.archive.importing import import_campaign
from tsukiyono.catalogue_file import plan
from tsukiyono.catalogue_file.reading import read
from tsukiyono.founding import create_campaign
from tsukiyono.purging import purge

from campaigns import commands, log, wording
from campaigns.forms.pictures import PictureField
from campaigns.forms.sounds import SoundField
from campaigns.game_sessions import edit_game_session, next_game_session
from campaigns.models import Entry, Member, PersonalLink, Upload, User
from campaigns.rules.dice import scripted
from combat.chat import commands as chat
from combat.models import Handout, MarkRequest, Npc, NpcSkill, Scenario
from combat.rules import actions
from combat.rules.actions import Phase
from sheets import store
from sheets.commands import basket, catalogue, characters, intersessions, ledger, rulings, standing
from sheets.dossier import Dossier
from sheets.maps.journeys import load_journeys
from sheets.models import Character, HouseRules, Item, Outline
from sheets.models.house_rules import CREATION_NAMES, PRICE_NAMES
from sheets.rules import edits
from sheets.rules.marks import Mark
from sheets.rules.rolls import TraitRoll
from sheets.rules.stats import STAT_NAMES
from tests.cast import Browser, Cast
from tests.combat import play
from tests.media import photo, tune
from tests.tsukiyono.archive.files import exported

HERE = Path(__file__).parent
LATER = datetime(2099, 1, 1, tzinfo=UTC)
PASSWORD = "only for this test"


def item(cast, key):
    return Item.objects.get(campaign=cast.campaign, key=key)


def outline(cast, key):
    return Outline.objects.get(campaign=cast.campaign, key=key)


def edit(cast, who, rule, *args, **kwargs):
    cast.gm.do(characters.change_sheet, cast.character(who), lambda s: rule(s, *args, **kwargs))


def give(cast, who, key, *args, **kwargs):
    edit(cast, who, edits.give, item(cast, key).rule, *args, **kwargs)


def place(cast, who, kind, key):
    edit(cast, who, edits.set_outline, store.load_catalogue(cast.campaign), kind, key)


def unfinished(cast, who):
    return cast.character(who).intersessions.get(is_open=True)


def choose(cast, who, key):
    chosen, intersession = outline(cast, key), unfinished(cast, who)
    basket.choose(intersession, intersession.basket_version, chosen.kind, chosen)


def picture(name):
    return PictureField(side=32).clean(photo(name))


def move_house():
    """The campaign comes from an archive, as only an import stores two of the event codes."""
    old = Cast("Moonrise, before the move")
    old.other.do(chat.say, "S2D6 unheard and left behind", dice=scripted(3, 4))
    gm = import_campaign(old.gm.member.user, BytesIO(exported(old.gm.member)))
    cast = Cast.__new__(Cast)
    cast.gm, cast.campaign = Browser(gm), gm.campaign
    cast.gm.do(commands.rename_campaign, "Moonrise 🌙")
    for role in ("owner", "other", "spectator"):
        was = getattr(old, role).member
        seat = Member.objects.get(campaign=cast.campaign, key=was.key)
        cast.gm.do(commands.offer_handover, seat)
        with acting(seat) as act:
            commands.take_over(act, was.user)
        setattr(cast, role, Browser(seat))
    PersonalLink.objects.all().delete()
    return cast


def keep_house(cast):
    do = cast.gm.do
    for deleted in (True, False):
        do(commands.set_deleted, deleted=deleted)
    do(commands.make_invite, "spectator")
    do(commands.revoke_invite, cast.campaign.invites.get())
    do(commands.make_invite, "player")
    guest = cast.admit("Fuyu", "spectator")
    do(commands.edit_member, guest.member, role="player", name="冬")
    guest.do(chat.say, "お邪魔します")
    do(commands.remove_member, guest.member, revoke_invites=False)
    rules = HouseRules.of(cast.campaign)
    numbers = (*PRICE_NAMES, *CREATION_NAMES, "base_max_ap", "base_max_supports")
    changed = {name: getattr(rules, name) + 1 for name in numbers}
    changed |= dict.fromkeys(("first_slot", "second_slot", "third_slot"), "宵")
    changed |= {"ties_to_actor": True, "target_companions": True, "skill_limit": 9}
    usual = {name: getattr(rules, name) for name in changed}
    for values in (changed, usual):
        do(catalogue.edit_house_rules, rules, **values)
    fad = do(catalogue.add_entry, Item, kind="skill", name="流行")
    for values in ({"description": "すぐ廃れる"}, {"retired": True}, {"retired": False}):
        do(catalogue.edit_entry, fad, **values)
    do(catalogue.delete_entry, fad)
    file = read('format = 1\nskills = { origami = { name = "折り紙" } }'.encode())
    do(plan.carry_out, file, plan.Plan(added=["origami"]))


def make_characters(cast):
    do = cast.gm.do
    sora = cast.other.do(standing.draft, "空", "#a1b2c3", "屋上が好き")
    cast.other.do(standing.submit, sora)
    do(standing.send_back, sora, "スキルがありません")
    give(cast, sora.key, "deck")
    place(cast, sora.key, "job", "clerk")
    do(standing.accept, sora, 5)
    cast.owner.do(standing.draft, "下書き", "#c3b2a1")
    for name, when in (("Purged", timezone.now() - timedelta(days=31)), ("Binned", LATER)):
        doomed = cast.owner.do(standing.draft, name, "#112233")
        cast.owner.do(characters.edit_character, doomed, notes=f"the notes of {name}")
        do(standing.delete, doomed)
        do(Act.update, doomed, deleted_at=when)
    purge()
    aya, mio = cast.character("aya"), cast.character("mio")
    cast.owner.do(characters.set_portrait, aya, picture("aya.jpg"))
    words = {"notes": "Aya's private notes 𠮷", "profile": "<b>Bold</b>", "palette": "2D6 回避"}
    cast.owner.do(characters.edit_character, aya, colour="#ff8800", **words)
    for values in ({"unlocked": True}, {"unlocked": False}, {"owner": cast.owner.member}):
        do(characters.edit_character, mio, **values)
    for values in (dict.fromkeys(STAT_NAMES, 3), dict.fromkeys(STAT_NAMES), {"owner": None}):
        do(characters.edit_character, mio, **values)
    cast.owner.do(characters.take_character, mio)
    place(cast, "mio", "home", "sofa")
    place(cast, "mio", "home", None)
    place(cast, "mio", "job", "temp")
    give(cast, "mio", "locket")
    edit(cast, "mio", edits.take_box, "locket")
    give(cast, "mio", "cat", 2)
    edit(cast, "mio", edits.take, item(cast, "cat").rule)
    give(cast, "ren", "doctor", provisional=True)
    return sora.key


def talk(cast):
    say, last = chat.say, Entry.objects.latest
    cast.owner.do(say, "こんばんは 🌙𠮷\n<b>all</b>", speaker="aya")
    mark_read(cast.other.member, last("pk").key)
    cast.owner.do(say, "for the GM's ears", to=cast.gm.member)
    cast.owner.do(say, "unheard whisper", to=cast.other.member)
    cast.owner.do(chat.reword, last("pk"), "unheard whisper, edited")
    cast.other.do(say, "S2D6 unheard roll", dice=scripted(3, 4))
    cast.other.do(say, "S1D6 shown later", dice=scripted(5))
    cast.other.do(chat.reveal, last("pk"))
    cast.gm.do(say, "S1D6 the GM's own roll", dice=scripted(6))
    cast.gm.do(say, "a note among GMs", tab="gm")
    cast.gm.do(say, "the last train leaves at 0:40", tab="info")
    cast.spectator.do(say, "a slip", tab="chatter")
    cast.spectator.do(chat.delete, last("pk"))
    cast.spectator.do(say, "２ｄ６＋１　おやつ", tab="chatter", dice=scripted(2, 6))


def improvise(cast):
    """Things that only the played copy of the scenario has."""
    do, tonight = cast.gm.do, cast.board.row.scenario
    stray = do(scenarios.add, Npc, scenario=tonight, name="野良猫", notes="made at the table")
    do(scenarios.add, NpcSkill, npc=stray, name="警戒心", clue="首輪に住所がある")
    do(scenarios.edit, stray, description="三毛")
    do(scenarios.remove, do(scenarios.add, Handout, scenario=tonight, name="書き損じ"))
    do(atmosphere.set_mood, title="裏口", picture=picture("Alley.jpg"))
    do(atmosphere.set_mood, music=SoundField().clean(tune("mp3")))
    map_ = do(atmosphere.add_upload, picture("Map.jpg"), "picture")
    shown = do(scenarios.add, Handout, scenario=tonight, name="地図", text="北口へ", picture=map_)
    do(handouts.show, shown)
    do(handouts.show_to, tonight.handouts.get(name="Secret letter"), [cast.owner.member])


def destroy(cast, npc, name):
    cast.gm.do(scenes.destroy, cast.scene, play.npc_skill(cast, npc, name))


def first_middle(cast):
    do, door, thug = cast.gm.do, cast.npc("Door"), cast.npc("Thug")
    do(staging.change_phase, Phase.MIDDLE, on=[door, thug])
    do(staging.edit_table, companions="ask")
    play.declare(cast, "aya", "investigate", door)
    do(staging.seat, cast.character("mio"))
    cast.other.do(scenes.join, cast.scene, "ren")
    do(scenes.turn_away, cast.scene, "ren")
    do(scenes.join, cast.scene, "ren")
    play.roll(cast, 2, 1)
    do(scenes.edit_scene, cast.scene, actor_die=3, target_die=1, actor_bonus=1, target_bonus=-1)
    cast.other.do(scenes.support, cast.scene, 0, "ren", dice=scripted(10))
    destroy(cast, "Door", "Lock")
    do(staging.edit_table, companions="standing")
    play.check(cast, "aya", "investigate", door, play.LOSE)
    do(scenes.destroy, cast.scene, "deck")
    do(scenes.declare, cast.scene, "aya", actions.REPAIR, skill="deck")
    play.adjust(cast, "aya", ap=10, supports=1)
    play.declare(cast, "aya", "skirmish", thug)
    do(scenes.cancel, cast.scene)
    play.check(cast, "aya", "skirmish", thug, play.WIN)
    do(undoing.reopen_check, cast.scene)
    do(scenes.resolve, cast.scene, 0)
    for held in (False, True):
        do(staging.set_flag, play.flag(cast, "Secret diary"), held=held)
    do(staging.enter, "mio")
    do(staging.leave, "mio")
    do(staging.edit_table, turn=999, count=3)
    for who in ("aya", "ren"):  # Into turn 1000, which no form would take.
        play.declare(cast, who, "pass")


def first_climax(cast):
    do, boss = cast.gm.do, cast.npc("Secret boss")
    do(staging.change_phase, Phase.CLIMAX, on=[boss], off=[cast.npc("Door")])
    play.declare(cast, boss, "wait")
    play.adjust(cast, boss, ap=-99)
    play.check(cast, "aya", "persuade", boss, (9, 2))
    play.adjust(cast, "ren", destroyed=["charm", "deck"])
    play.adjust(cast, "aya", ap=10)
    play.check(cast, "aya", "melee_attack", boss, play.WIN)
    destroy(cast, "Secret boss", "Secret armour")
    play.check(cast, "aya", "cyber_attack", boss, play.LOSE)
    play.check(cast, "aya", "persuade", boss, (10, 5))
    do(staging.change_phase, Phase.ENDING)


def first_game_session(cast):
    do = cast.gm.do
    planned = do(next_game_session)
    do(edit_game_session, planned, planned_for=timezone.localdate())
    cast.start("aya", "ren")
    talk(cast)
    improvise(cast)
    do(staging.move_calendar, 0, 1)
    staked = TraitRoll("wit", "office", "camera", bets=1, raises=1, favourable=1, unfavourable=1)
    cast.owner.do(rolls.roll_trait, "aya", staked, dice=scripted(6, 6, 5))
    aim = rolls.Aim("aya", "family", Mark.MINUS)
    cast.other.do(rolls.roll_trait, "ren", TraitRoll("grit", "cat"), aim)
    do(rolls.answer, MarkRequest.objects.get().key, allowed=True, dice=scripted(6, 5, 4))
    first_middle(cast)
    do(rolls.roll_for_npc, cast.npc("Door"), 2, 15, dice=scripted(1, 2, 3))
    cast.owner.do(chat.say, ":life-1D6", speaker="aya", dice=scripted(4))
    edit(cast, "aya", edits.set_life, life_max=26, serious_at=7)
    edit(cast, "aya", edits.set_broken, "camera", broken=True)
    edit(cast, "aya", edits.edit_trait, "doctor", current=1, plus=True, minus=True)
    edit(cast, "ren", edits.edit_trait, "cat", minus=True)
    edit(cast, "ren", edits.edit_trait, "doctor", plus=True, provisional=False)
    edit(cast, "ren", edits.edit_trait, "family", plus=True, minus=True)
    edit(cast, "ren", edits.edit_trait, "family", plus=False, minus=False)
    edit(cast, "mio", edits.edit_trait, "reflex", level=99)
    first_climax(cast)
    do(game_sessions.end, xp=150, reason="初回", months=1)
    do(edit_game_session, planned, summary="猫を追って裏口へ。")


def first_intersession(cast):
    do = cast.gm.do
    do(ledger.award_xp, [cast.character("ren")], -5, "数え間違い")
    cast.buy("aya", "recover:office", "heal", "promote:ren", "grow_keeping_plus:office")
    cast.buy("aya", "grow:office", "grow_ability:wit", "buy_box:locket", "buy:foresight")
    do(rulings.waive, unfinished(cast, "aya"), outline(cast, "sofa"), "今回は見逃す")
    do(rulings.rule_on, unfinished(cast, "aya"), outline(cast, "sofa"), "declined")
    cast.confirm("aya")
    cast.buy("ren", "transfer:cat:doctor")
    for verdict in ("asked", "declined", "approved"):
        do(rulings.rule_on, unfinished(cast, "ren"), outline(cast, "busker"), verdict)
    choose(cast, "ren", "busker")
    cast.confirm("ren")
    do(intersessions.reopen, cast.character("ren"), "押し間違い")
    edit(cast, "ren", edits.edit_trait, "family", minus=True)
    cast.buy("ren", "clear_minus:family")
    cast.confirm("ren")
    cast.buy("mio", "grow:reflex")  # To level 100, which no form would take.
    choose(cast, "mio", "clerk")


def second_game_session(cast, sora, moments):
    """It stops in the middle of a check. Mio, who has no seat, can still be reopened."""
    do = cast.gm.do
    moments["before_confirm"] = sheet_of(cast.character("mio"))
    cast.confirm("mio")
    do(intersessions.open_intersessions, [cast.character(sora)])
    cast.buy(sora, "grow:deck")
    cast.other.press("move-ask", sora, "busker")
    for sits_out in (True, False, True):
        do(intersessions.sit_out, unfinished(cast, sora), sits_out=sits_out)
    play.set_house_rules(cast, skill_limit=1)
    do(game_sessions.start, Scenario.objects.get(campaign=cast.campaign, key="heist"), [])
    do(staging.seat, cast.character("aya"), ["deck"])
    do(staging.seat, cast.character("ren"), ["charm"])
    aim = rolls.Aim("aya", "office", Mark.MINUS)
    cast.other.do(rolls.roll_trait, "ren", TraitRoll("wit", "cat"), aim)
    do(staging.change_phase, Phase.MIDDLE, on=[cast.npc("Door"), cast.npc("Thug")])
    moments["middle"] = {"table": table_of(cast), "aya": sheet_of(cast.character("aya"))}
    play.check(cast, "ren", "skirmish", cast.npc("Thug"), play.WIN)
    moments["middle"]["undo_to"] = undoing.steps(cast.campaign)[2].key
    play.declare(cast, "aya", "wait")
    latest = undoing.steps(cast.campaign)[0].key
    do(undoing.undo, latest, latest)
    staked = TraitRoll("wit", "office", bets=1, raises=1)
    cast.owner.do(rolls.roll_trait, "aya", staked, dice=scripted(1, 1, 1))
    play.declare(cast, "aya", "investigate", cast.npc("Door"))
    cast.other.do(scenes.join, cast.scene, "ren")
    play.roll(cast, 3, 8)


def plain(sheet):
    state = ("level", "current", "plus", "minus", "provisional", "destroyed")
    return {
        "name": sheet.name,
        "xp": sheet.xp,
        "life": [sheet.life, sheet.life_max, sheet.serious_at],
        "abilities": dict(sheet.abilities),
        "traits": {t.name: [getattr(t, name) for name in state] for t in sheet.traits.values()},
        "elements": {each.item.name: each.broken for each in sheet.elements.values()},
        "boxes": list(sheet.boxes),
        "outlines": {kind: [at.outline, dict(at.granted)] for kind, at in sheet.positions.items()},
    }


def sheet_of(character):
    return plain(store.load_sheet(character))


def table_of(cast):
    table = cast.table
    return {
        "clock": [table.phase, table.turn, table.count, table.slot],
        "flags": sorted(flag.name for flag in table.flags.values() if flag.held),
        "figures": {
            f.name: [f.status, f.ap, f.supports, [skill.name for skill in f.intact]]
            for f in table.figures.values()
        },
        "dice": table.scene and [table.scene.actor_die, table.scene.target_die],
    }


def told(events):
    return [[each.code, dict(each.values)] for each in events]


def record_of(character):
    journeys = load_journeys(character, store.load_catalogue(character.campaign))
    return {
        "sheet": sheet_of(character),
        "player": character.owner and character.owner.name,
        "standing": character.standing,
        "words": [character.profile, character.notes, character.palette],
        "ledger": [[x.amount, x.code, x.values, x.reason] for x in character.ledger.all()],
        "snapshots": [
            plain(Dossier.from_snapshot(each.data).sheet) for each in character.snapshots.all()
        ],
        "intersessions": [
            [each.is_open, told(each.forced_events), [line.verb for line in each.basket.all()]]
            for each in character.intersessions.all()
        ],
        "ways": {kind: [each.name for each in journey.way] for kind, journey in journeys.items()},
    }


def log_of(member):
    lines = log.lines_for(log.journal(member.campaign), member.viewer)
    return {
        line.key: [
            line.tab,
            line.author,
            line.speaker and asdict(line.speaker),
            line.undone,
            line.reason,
            line.whispered_to,
            told(line.events),
        ]
        for line in lines
    }


def shapes_of_events():
    """Each code, and for each of its values whether a term shows it."""
    stored = [each for entry in Entry.objects.all() for each in entry.events]
    for character in Character.objects.all():
        stored += character.ledger.values("code", "values")
    shapes = {e["code"]: {name: name in wording.terms for name in e["values"]} for e in stored}
    assert shapes.keys() == wording.events.keys(), wording.events.keys() - shapes.keys()
    return dict(sorted(shapes.items()))


def write_down(cast, moments):
    browsers = (cast.gm, cast.owner, cast.other, cast.spectator)
    uploads = Upload.objects.filter(campaign=cast.campaign)
    host = cast.gm.member.user
    link = PersonalLink.issue(PersonalLink.Purpose.DEVICE, user=cast.owner.member.user)
    PersonalLink.objects.update(expires_at=LATER)
    for each in browsers:
        each.page("table")
    Session.objects.update(expire_date=LATER)
    cookie = settings.SESSION_COOKIE_NAME
    return moments | {
        "campaign": cast.campaign.key,
        "campaigns": sorted(each.campaign.name for each in host.memberships.all()),
        "password": {"username": host.username, "password": PASSWORD},
        "cookies": {b.member.name: f"{cookie}={b.cookies[cookie].value}" for b in browsers},
        "invite": cast.campaign.invites.get().get_absolute_url(),
        "device_link": link,
        "uploads": {u.key: hashlib.sha256(u.blob.content).hexdigest() for u in uploads},
        "table": table_of(cast),
        "characters": {each.key: record_of(each) for each in store.characters(cast.campaign)},
        "logs": {each.member.name: log_of(each.member) for each in browsers},
        "events": shapes_of_events(),
    }


def main():
    call_command("migrate", verbosity=0)
    cast, moments = move_house(), {}
    host = User.objects.get(is_host=True)
    host.username = "tomoe"
    host.set_password(PASSWORD)
    host.save()
    create_campaign(host, "月夜の見本", "ja")
    keep_house(cast)
    sora = make_characters(cast)
    first_game_session(cast)
    first_intersession(cast)
    second_game_session(cast, sora, moments)
    with translation.override("en"):
        expected = write_down(cast, moments)
    dump = partial(json.dumps, ensure_ascii=False)
    lines = ",\n".join(f"{dump(name)}: {dump(value)}" for name, value in expected.items())
    (HERE / "expected.json").write_text(f"{{\n{lines}\n}}\n")
    (HERE / "campaign.zip").write_bytes(exported(cast.gm.member))
    # The connection is open, so the folder is as a power cut would leave it, with a live WAL.
    with ZipFile(HERE / "data.zip", "w", ZIP_DEFLATED, compresslevel=9) as packed:
        for name in ("secret_key", "tsukiyono.sqlite3", "tsukiyono.sqlite3-wal"):
            packed.write(Path(folder.name, name), name)
    backup = ["backup", str(HERE / "backup.zip"), "--force", "--data", folder.name]
    cli = "from tsukiyono.cli import main; main()"
    subprocess.run([sys.executable, "-c", cli, *backup], check=True)


main()
