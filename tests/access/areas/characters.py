from campaigns.media.uploads import Media, store_upload
from campaigns.models import Entry, GameSession, Member, Upload
from sheets.characters import standing
from sheets.characters.commands import edit_character
from sheets.characters.snapshots import take_snapshot
from sheets.models import Character, KeptNotes, Snapshot
from tests.access.matrix import GM, MEMBERS, OWNER, PLAYERS, key_of, region, url

natsu = key_of(Member, name="Natsu")


def drafted(world):
    world.owner.do(standing.draft, "Sora", "#aabbcc")


def passed_on(world):
    world.owner.do(edit_character, world.character("aya"), notes="Mine")
    world.owner.do(edit_character, world.character("aya"), owner=world.other.member)


def pictured(world):
    world.owner.do(store_upload, Media(b"", "image/webp"), Upload.Purpose.PORTRAIT)


def snapshotted(world):
    world.gm.do(take_snapshot, world.character("aya"))


URLS = [
    url("character-new", PLAYERS, data={"name": "Sora"}),
    url("creation", OWNER, "aya", "skill"),
    url("creation", OWNER, key_of(Character), "job", given=drafted),
    url("creation-roll", OWNER, key_of(Character), "job", given=drafted),
    url("creation-budget", OWNER, key_of(Character), "skill", given=drafted),
    url("notes-hand-on", OWNER, "aya", key_of(KeptNotes), natsu, given=passed_on),
    url("sheet-submit", OWNER, "aya"),
    url("sheet-accept", GM, key_of(Character), given=drafted),
    url("sheet-send-back", GM, "aya", data={"reason": "No"}),
    url("sheet-retire", OWNER, "aya"),
    url("sheet-delete", OWNER, "mio"),
    url("sheet-restore", OWNER, "mio"),
    url("campaign-delete", GM),
    url("campaign-restore", GM, lambda world: world.campaign.key, checks_keys=False),
    url("sheet-bring-back", GM, "aya"),
    url("sheet-portrait", OWNER, "aya"),
    url("sheet-portrait-remove", OWNER, "aya"),
    url("portrait", MEMBERS, key_of(Upload), given=pictured),
    url("sheet-history", MEMBERS, "aya"),
    url("sheet-history", MEMBERS, "aya", key_of(Entry)),
    url("sheet-snapshot", MEMBERS, "aya", key_of(Snapshot), given=snapshotted),
    url("intersession-reopen", GM, "mio", data={"reason": "Again"}),
    url("move-waive", GM, "mio", "temp", data={"reason": "Mercy"}),
    url("dashboard", GM),
    url("game-session-plan", GM, data={"title": "Next", "hours": 3}),
    url("game-session-edit", GM, key_of(GameSession), data={"summary": "So far"}),
]

REGIONS = [
    region("sheet-head", MEMBERS, "aya"),
    region("draft-news", OWNER, "aya"),
    region("asks", GM),
    region("dashboard", GM),
]
