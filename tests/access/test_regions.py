from campaigns.live.regions import registry
from campaigns.live.rooms import REFUSED
from tests.access.matrix import ANYONE, declared
from tests.access.world import World

REGIONS = declared("REGIONS")


def test_every_region_has_a_line():
    assert {line.name for line in REGIONS} == set(registry)


def outcome(live, client, campaign, address):
    socket = live.connect(client, campaign, address)
    socket.close()
    if socket.close_code == REFUSED and not socket.frames:
        return "denied"
    return "admitted" if address in socket.regions else socket.frames


def test_who_may_watch_each_region(live):
    world, found, expected = World(), {}, {}
    elsewhere = world.outsider.member.campaign

    for line in REGIONS:
        address = ".".join([line.name, *line.prepare(world)])
        for who in ANYONE:
            found[address, who] = outcome(live, getattr(world, who), world.campaign, address)
            expected[address, who] = "admitted" if who in line.admitted else "denied"
        if line.arguments and line.checks_keys:
            found[address, "elsewhere"] = outcome(live, world.outsider, elsewhere, address)
            expected[address, "elsewhere"] = "denied"

    assert found == expected
