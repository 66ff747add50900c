"""What one change sends to a page, when the catalogue, the sheet and the basket are all large."""

import json

import pytest
from django.conf import settings

from campaigns.journal.acts import Act
from combat.models import Npc, Scenario
from sheets.intersession import commands as intersessions
from sheets.models import BasketLine, Character, Item, Outline, Route, Trait, XpLine
from sheets.xp import ledger
from tests.buttons import accepted, words
from tests.sockets import live_parts

MOST_BYTES = 10_000
KINDS = ("skill", "community", "connection", "element")
ABOUT = "月の出る晩にだけ開く路地の奥で、顔なじみが名前を呼んでくれる。" * 2


def key(number):
    return f"{number:012x}"


@pytest.fixture
def cast(transactional_db, cast):
    """500 entries at 40 prices, and half of the elements are powers. Aya holds 45 of the rest."""
    items = Item.objects.bulk_create(
        Item(
            campaign=cast.campaign,
            key=key(n),
            kind=KINDS[n % 4],
            name=f"名のある項目 {n}",
            description=ABOUT,
            cost=1 + n // 8 % 40,
            power=n % 8 == 3,
        )
        for n in range(500)
    )
    aya = cast.character("aya")
    Trait.objects.bulk_create(
        Trait(campaign=cast.campaign, character=aya, item=item, level=2, current=2)
        for item in items[:60]
        if item.kind != "element"
    )
    return cast


def watch(live, browser, *addresses):
    """In Japanese, which takes more bytes."""
    browser.cookies[settings.LANGUAGE_COOKIE_NAME] = "ja"
    return live.connect(browser, browser.member.campaign, *addresses, language="ja")


def size(frames):
    assert frames
    return len(json.dumps(frames, ensure_ascii=False, separators=(",", ":")).encode())


def test_every_kind_of_click_in_the_basket_pushes_little(live, cast):
    aya = cast.character("aya")
    cast.gm.do(ledger.award_xp, [aya], 1_323, "")
    cast.gm.do(Act.update, aya.traits.get(item__key="office"), minus=True, current=0)
    Outline.objects.update(description=ABOUT, week=[["仕事の時間", "", "夜の当番"]] * 7)
    clerk, temp = (Outline.objects.get(key=key) for key in ("clerk", "temp"))
    cast.gm.do(Act.create, Route, outline=clerk, direction="change", target=temp)
    cast.gm.do(intersessions.open_intersessions, [aya])
    accepted(cast.gm.press("move-approve", "aya", "busker"))
    cast.buy("aya", *(f"buy:{key(n)}" for n in range(100, 424, 4)), *[f"grow:{key(420)}"] * 20)
    for number, line in enumerate(BasketLine.objects.all()):  # Keys decide where a list is cut.
        BasketLine.objects.filter(pk=line.pk).update(key=key(number))
    socket, sizes = watch(live, cast.owner, "intersession.aya"), {}

    def click(what, name, *args, **data):
        accepted(cast.owner.press(f"basket-{name}", "aya", *args, version=len(sizes) + 1, **data))
        sizes[what] = size(socket.news())

    def take_out(what, **line):
        click(what, "take-out", BasketLine.objects.filter(**line).first().key)

    click("an escape", "add", purchases="clear_minus:office: recover:office:")
    click("a change of job", "change", "job", "busker")
    click("staying", "stay", "job")
    click("a ware", "add", purchases=f"buy:{key(202)}:")
    take_out("the ware", item__key=key(202))
    take_out("the first of many lines")
    click("a level", "add", purchases="grow:blade:")
    click("a box, which frees the powers", "add", purchases="buy_box:locket:")
    take_out("the box", verb="buy_box")
    click("the box again", "add", purchases="buy_box:locket:")
    click("what leaves 10 XP", "add", purchases="grow_ability:wit:")
    click("the last of the XP", "add", purchases="grow:deck:")
    page = cast.owner.page("intersession", "aya")
    assert socket.shown() == live_parts(page)
    take_out("what twenty later lines need, for 480 XP back", verb="buy", item__key=key(420))

    assert {what: size for what, size in sizes.items() if size >= MOST_BYTES} == {}
    assert words(page, ".balance b") == "0"
    wares = page.select(".ware button")
    assert len(wares) > 350
    assert all(ware["aria-disabled"] == "true" and ware["title"] for ware in wares)


def test_a_change_to_one_row_of_a_long_page_pushes_little(live, cast):
    gm, aya, heist = cast.gm, cast.character("aya"), Scenario.objects.get(key="heist")

    def stock(model, count, **values):
        rows = (model(campaign=cast.campaign, key=key(n), **values) for n in range(count))
        return model.objects.bulk_create(rows)

    pcs = stock(Character, 40, name="PC", profile=ABOUT, owner=aya.owner, standing=aya.standing)
    jobs = stock(Outline, 60, name="Job", kind="job")
    stock(XpLine, 500, character=aya, amount=1, code=aya.ledger.first().code)
    stock(Npc, 40, scenario=heist, name="NPC", description=ABOUT)
    changes = {
        "items.skill": lambda: gm.submit("item-add", "skill", name="One more"),
        "sheet.aya": lambda: gm.submit("award-xp", characters="aya", amount=1),
        "party": lambda: gm.do(Act.update, pcs[9], life=1),
        "dashboard": lambda: gm.do(Act.update, pcs[9], life=2),
        "outlines": lambda: gm.do(Act.update, jobs[9], name="Renamed"),
        "map.aya": lambda: gm.do(Act.update, jobs[9], name="Renamed again"),
        "scenario.heist": lambda: gm.submit("npc-add", "heist", name="One more"),
    }

    for address, change in changes.items():
        socket = watch(live, gm, address)
        whole = size(socket.frames)
        change()
        assert size(socket.news()) < MOST_BYTES < whole / 2, address
        socket.close()
