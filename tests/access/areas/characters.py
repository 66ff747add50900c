from campaigns.models import Entry, GameSession, Upload
from campaigns.uploads import Media, store_upload
from sheets.commands.characters import take_snapshot
from sheets.models import Snapshot
from tests.access.areas.sheets import unlocked
from tests.access.matrix import GM, MEMBERS, OWNER, PLAYERS, key_of, region, url


def pictured(world):
    world.owner.do(store_upload, Media(b"", "image/webp"), Upload.Purpose.PORTRAIT)


def snapshotted(world):
    world.gm.do(take_snapshot, world.character("aya"))


URLS = [
    url("character-new", PLAYERS, data={"name": "Sora"}),
    url("creation", GM, "aya", "skill"),
    url("creation", OWNER, "aya", "job", given=unlocked),
    url("creation-budget", OWNER, "aya", "skill", given=unlocked),
    url("sheet-submit", OWNER, "aya"),
    url("sheet-accept", GM, "aya"),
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
    url("game-session-plan", GM, data={"title": "Next"}),
    url("game-session-edit", GM, key_of(GameSession), data={"summary": "So far"}),
]

REGIONS = [region("sheet-head", MEMBERS, "aya"), region("dashboard", GM)]
