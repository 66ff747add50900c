"""Pushes and commands reuse what was read and rendered. Pages never do, so they are the check."""

import secrets
from random import Random

import pytest

from combat.chat.commands import say
from tests.buttons import OFFERED
from tests.cast import Cast
from tests.combat.play import set_house_rules, start_climax
from tests.sockets import live_parts

GAMES = [
    (Cast.start_middle, 0, 12),
    *(
        pytest.param(start, seed, 40, marks=pytest.mark.thorough)
        for seed, start in enumerate([Cast.start_middle, Cast.start_middle, start_climax], start=1)
    ),
]


@pytest.mark.parametrize(("start", "seed", "steps"), GAMES)
def test_a_live_page_always_equals_a_fresh_one(live, cast, monkeypatch, start, seed, steps):
    random = Random(seed)
    monkeypatch.setattr(secrets, "randbelow", random.randrange)
    set_house_rules(cast, target_companions=True)
    start(cast)
    sockets = {who: live.open(who) for who in (cast.gm, cast.owner, cast.other)}
    page = cast.gm.page("table")

    for played in range(steps):  # noqa: B007
        offered = page.select(f"{OFFERED}:is(.controls [hx-post]):not(#reopen-check)")
        if not offered:
            break
        assert sockets[cast.gm].post(random.choice(offered)["hx-post"])
        if random.random() < 0.2:
            cast.other.do(say, "Go on")
        for who, socket in reversed(sockets.items()):
            page = who.page("table")
            (regions, lines), (fresh_regions, newest_lines) = socket.shown(), live_parts(page)
            assert regions == fresh_regions
            assert lines[-len(newest_lines) :] == newest_lines

    assert played >= 10
