"""What the present code finds in a released campaign, in the terms of its `expected.json`.

    python -m tests.released.observing FOLDER

prints it for a data folder that is up to date.
"""

import hashlib
import json
import sys
from pathlib import Path

from tsukiyono.hosting.startup import set_up_django

if __name__ == "__main__":
    set_up_django(Path(sys.argv[1]))

from campaigns.journal import log, wording
from campaigns.journal.acts import acting
from campaigns.models import Campaign, Member, Upload
from campaigns.rules.dice import scripted
from combat.table.commands import scenes, undo
from combat.table.store import load_table
from sheets import store
from sheets.characters.dossier import Dossier
from sheets.intersession.commands import reopen
from sheets.maps.journeys import load_journeys
from tests.released.files import EXPECTED
from tsukiyono.hosting.forgetting import forget

TRAIT = ("level", "current", "plus", "minus", "provisional", "destroyed")


def observe(campaign):
    forget()  # As a server does when it starts.
    members = Member.objects.filter(campaign=campaign, removed=False)
    uploads = Upload.objects.filter(campaign=campaign)
    found = {
        "uploads": {each.key: hashlib.sha256(each.blob.content).hexdigest() for each in uploads},
        "table": table_of(campaign),
        "characters": {each.key: record_of(each) for each in store.characters(campaign)},
        "logs": {each.name: log_of(each) for each in members},
    }
    return json.loads(json.dumps(found | play_on(members.get(role="gm"))))


def play_on(gm):
    campaign = gm.campaign

    def do(command, *args):
        with acting(gm) as act:
            command(act, *args)

    def sheet(key):
        return plain(store.sheet_of(store.characters(campaign).get(key=key)))

    scene = load_table(campaign).scene_number
    do(scenes.support, scene, 0, "ren", scripted(9))
    table = load_table(campaign)
    do(scenes.destroy, scene, table.figures[table.scene.loser].skills[0].key)
    supported = table_of(campaign)
    do(undo.reopen_check, scene)
    reopened = table_of(campaign)
    back_to = EXPECTED["middle"]["undo_to"]
    do(undo.undo, undo.steps(campaign)[0].key, back_to)
    do(reopen, store.characters(campaign).get(key="mio"), "Once more")
    return {
        "supported": supported,
        "reopened": reopened,
        "middle": {"table": table_of(campaign), "aya": sheet("aya"), "undo_to": back_to},
        "before_confirm": sheet("mio"),
    }


def plain(sheet):
    return {
        "name": sheet.name,
        "xp": sheet.xp,
        "life": [sheet.life, sheet.life_max, sheet.serious_at],
        "abilities": dict(sheet.abilities),
        "traits": {t.name: [getattr(t, name) for name in TRAIT] for t in sheet.traits.values()},
        "elements": {each.item.name: each.broken for each in sheet.elements.values()},
        "boxes": list(sheet.boxes),
        "outlines": {kind: [at.outline, dict(at.granted)] for kind, at in sheet.positions.items()},
    }


def table_of(campaign):
    table = load_table(campaign)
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
    assert all(each.code in wording.events and wording.word(each) for each in events)
    return [[each.code, each.values] for each in events]


def record_of(character):
    journeys = load_journeys(character, store.load_catalogue(character.campaign))
    return {
        "sheet": plain(store.sheet_of(character)),
        "player": character.owner and character.owner.name,
        "standing": character.standing,
        "words": [character.profile, character.notes, character.palette],
        "ledger": [[x.amount, *told([x.event])[0], x.reason] for x in character.ledger.all()],
        "snapshots": [
            plain(Dossier.from_snapshot(each.data).sheet) for each in character.snapshots.all()
        ],
        "intersessions": [
            [each.is_open, told(each.forced_events), [line.verb for line in each.basket.all()]]
            for each in character.intersessions.all()
        ],
        "ways": {kind: [each.name for each in journey.way] for kind, journey in journeys.items()},
    }


def as_released(speaker):
    """A field that was added since is left out, so long as it is empty."""
    values = speaker._asdict().items()
    return {name: v for name, v in values if v or name in ("name", "colour", "portrait")}


def log_of(member):
    return {
        line.key: [
            *(line.tab, line.author, line.speaker and as_released(line.speaker), line.undone),
            *(line.reason, line.whispered_to, told(line.events)),
        ]
        for line in log.lines_for(log.journal(member.campaign), member.viewer)
    }


if __name__ == "__main__":
    print(json.dumps(observe(Campaign.objects.get(key=EXPECTED["campaign"]))))
