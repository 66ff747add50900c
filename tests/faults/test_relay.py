"""What the channel layer loses. A second relay on the same layer stands for another process."""

import asyncio

import pytest
from channels.layers import get_channel_layer

from campaigns.live import relay
from campaigns.live.relay import Relay
from campaigns.live.rooms import TRY_AGAIN
from sheets.intersession.commands import open_intersessions


@pytest.fixture(autouse=True)
def layer(settings):
    settings.CHANNEL_LAYERS = {"default": {"BACKEND": "channels.layers.InMemoryChannelLayer"}}


@pytest.fixture
def elsewhere(live, monkeypatch):
    async def start():
        return Relay()

    monkeypatch.setattr(Relay, "_watch_editions", lambda self: asyncio.Event().wait())
    return live._runner.run(start())


def lose(elsewhere, campaign, message):
    elsewhere.tell(campaign.pk, message)
    while not elsewhere._outbox.empty():
        elsewhere._outbox.get_nowait()


@pytest.fixture
def basket(live, cast, monkeypatch):
    """A page with Aya's basket. Filling it leaves nothing in the journal, and tells nobody."""
    cast.gm.do(open_intersessions, [cast.character("aya")])
    monkeypatch.setattr(relay, "PULSE_SECONDS", 0.001)
    monkeypatch.setattr(Relay, "tell_soon", lambda *_: None)
    return live.open(cast.owner, "intersession", "aya")


def is_filled(basket):
    return "/take-out/" in basket.shown()[0]["intersession.aya"]


def test_a_lost_change_is_made_up_for_by_the_senders_next_word(cast, elsewhere, basket):
    cast.buy("aya", "grow:blade")
    assert not is_filled(basket)

    lose(elsewhere, cast.campaign, {"type": "changed"})
    elsewhere.tell(cast.campaign.pk + 1, {"type": "typing", "member": "anyone"})

    assert is_filled(basket)


def test_a_lost_sign_out_makes_every_page_show_its_sign_in_again(live, cast, elsewhere):
    socket = live.open(cast.owner, "members")
    lose(elsewhere, cast.campaign, {"type": "signed_out", "user": cast.owner.member.user_id})

    elsewhere.tell(cast.campaign.pk, {"type": "changed"})

    socket.news()
    assert socket.close_code == TRY_AGAIN


def test_a_sign_out_that_arrives_disturbs_nobody_else(live, cast, elsewhere):
    leaver, bystander = live.open(cast.owner, "members"), live.open(cast.gm, "members")

    elsewhere.tell(cast.campaign.pk, {"type": "signed_out", "user": cast.owner.member.user_id})

    leaver.news(), bystander.news()
    assert (leaver.close_code, bystander.close_code) == (TRY_AGAIN, None)


def test_a_process_that_dies_may_have_left_a_change_untold(cast, elsewhere, basket, monkeypatch):
    elsewhere.tell(cast.campaign.pk, {"type": "changed"})
    basket.news()
    elsewhere._task.cancel()
    cast.buy("aya", "grow:blade")
    assert not is_filled(basket)

    monkeypatch.setattr(relay, "SILENT_SECONDS", 0)

    assert any(is_filled(basket) for _ in range(50))


def test_a_command_that_nobody_told_of_is_found_in_the_database(live, cast, monkeypatch):
    monkeypatch.setattr(relay, "PULSE_SECONDS", 0.001)
    socket = live.open(cast.owner, "members")
    monkeypatch.setattr(Relay, "tell_soon", lambda *_: None)

    cast.gm.submit("member-edit", cast.other.member.key, name="Renamed")

    assert any("Renamed" in socket.shown()[0]["members"] for _ in range(50))


def test_a_layer_past_its_capacity_leaves_no_page_stale(live, cast, monkeypatch):
    socket = live.open(cast.owner, "members")
    monkeypatch.setattr(get_channel_layer(), "capacity", 1)
    for _ in range(2 * relay.MOST_UNSENT):
        Relay.tell_soon(cast.campaign.pk + 1, {"type": "changed"})

    cast.gm.submit("member-edit", cast.other.member.key, name="Renamed")

    assert "Renamed" in socket.shown()[0]["members"]


def test_the_layer_holds_nothing_more_for_another_room(live, cast):
    def held():
        layer = get_channel_layer()
        return set(layer.channels), {name: set(group) for name, group in layer.groups.items()}

    live.open(cast.owner, "members")
    before = held()

    assert live.open(type(cast)("Elsewhere").gm, "members").present
    assert held() == before
