from sheets.models import Intersession
from tests.access.matrix import GM, MEMBERS, OWNER, key_of, region, url

AYAS = key_of(Intersession, character__key="aya")


def confirmed(world):
    world.end(xp=5)
    world.confirm("aya", "ren", "mio")


def opening(world):
    confirmed(world)
    world.gm.submit("diary-write", "mio", MIOS(world), text="Something to tell.")
    world.start()


MIOS = key_of(Intersession, character__key="mio")  # The oldest, so the first to be told.

URLS = [
    url("diaries", MEMBERS),
    url("sheet-diary", MEMBERS, "aya"),
    url("interlude", MEMBERS, "aya", AYAS, given=confirmed),
    url("diary-write", OWNER, "aya", AYAS, given=confirmed),
    url("interlude-tell", GM, MIOS, 0, given=opening),
    url("interlude-skip", GM, MIOS, given=opening),
    url("interlude-skip-all", GM, MIOS, given=opening),
]

REGIONS = [region("interlude", MEMBERS, MIOS)]
