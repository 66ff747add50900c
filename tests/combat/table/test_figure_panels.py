"""A figure's panel, which a page watches on demand."""

from tests.buttons import accepted, words
from tests.combat.play import declare


def test_a_page_watches_a_figure_only_while_its_panel_is_open(live, cast):
    cast.start_middle()
    socket = live.connect(cast.owner, cast.campaign, "count")

    def watch(*keys):
        socket.say({"watch": ["count", *(f"figure.{key}" for key in keys)]})
        return {each["region"] for each in socket.news() if "region" in each}

    assert watch("aya") == {"figure.aya"}
    assert watch() == set()
    declare(cast, "aya", "wait")
    assert [each["region"] for each in socket.news()] == ["count"]
    assert watch("aya") == {"figure.aya"}
    assert "<b>9</b>" in socket.regions["figure.aya"]

    socket.say({"watch": ["dashboard"]})
    assert (socket.news(), bool(socket.close_code)) == ([], True)


def test_a_figures_panel_keeps_the_gms_secrets(cast):
    cast.start_middle()
    boss, door = cast.npc("Secret boss"), cast.npc("Door")
    accepted(cast.gm.submit("npc-edit", door, notes="secret plan"))

    assert cast.owner.details(boss).p == cast.owner.details("nobody").p
    assert "secret" not in str(cast.owner.details(door)).lower()
    assert cast.owner.details(door).select("[hx-get], [hx-post]") == []
    assert "secret plan" in words(cast.gm.details(door), ".figure")
    assert "Secret core" in words(cast.gm.details(boss), ".skills")
