from sheets.models import BasketLine
from tests.access.matrix import GM, MEMBERS, OWNER, key_of, region, url


def unlocked(world):
    world.gm.submit("sheet-part", "aya", "lock", unlocked="on")


def shopping(world):
    world.gm.submit("award-xp", characters="mio", amount=20)
    world.owner.press("basket-add", "mio", version=0, purchases="buy:cat:")


URLS = [
    url("characters", MEMBERS),
    url("sheet", MEMBERS, "aya"),
    url("sheet-part", OWNER, "aya", "name", data={"name": "Ayame"}),
    url("sheet-part", OWNER, "aya", "profile", data={"profile": "Tall"}),
    url("sheet-part", OWNER, "aya", "notes", data={"notes": "The mole"}),
    url("sheet-part", OWNER, "aya", "player", data={"owner": ""}),
    url("sheet-part", GM, "aya", "lock", given=unlocked),
    url("sheet-part", GM, "aya", "bases", given=unlocked, data={"melee": 1}),
    url("sheet-life", OWNER, "aya", data={"life": 1}),
    url("sheet-damage", OWNER, "aya", data={"damage": 1}),
    url("sheet-trait", OWNER, "aya", "office", data={"current": 1}),
    url("sheet-element", OWNER, "aya", "camera", data={"broken": "on"}),
    url("sheet-mark", GM, "aya"),
    url("sheet-ability", GM, "aya", "wit", data={"score": 9}),
    url("sheet-ability", OWNER, "aya", "wit", given=unlocked, data={"score": 9}),
    url("sheet-outline", GM, "aya", "job", data={"outline": "busker"}),
    url("sheet-give", GM, "aya", "skill", data={"item": "charm"}),
    url("sheet-take", GM, "aya", "camera"),
    url("sheet-take-box", GM, "aya"),
    url("sheet-take-box", GM, "aya", "locket"),
    url("award-xp", GM, data={"characters": "aya", "amount": 5}),
    url("open-intersessions", GM, data={"characters": "mio", "months": 1}),
    url("intersession", OWNER, "mio"),
    url("intersession-confirm", OWNER, "mio"),
    url(
        "basket-add", OWNER, "mio", given=shopping, data={"version": 1, "purchases": "buy:doctor:"}
    ),
    url("basket-take-out", OWNER, "mio", key_of(BasketLine), given=shopping, data={"version": 1}),
    url("basket-stay", OWNER, "mio", "job", data={"version": 0}),
    url("basket-change", OWNER, "mio", "job", "busker", data={"version": 0}),
    url("move-ask", OWNER, "mio", "busker"),
    url("move-approve", GM, "mio", "busker"),
    url("move-decline", GM, "mio", "busker"),
    url("sit-out", GM, "mio"),
    url("await", GM, "mio"),
]

REGIONS = [
    region("party", MEMBERS),
    region("sheet", MEMBERS, "aya"),
    region("intersession", OWNER, "mio"),
]
