"""What a page says on its socket, and what it does when no answer comes."""

import pytest
from playwright.sync_api import expect

from tests.browser.people import BOX
from tests.faults.play import start_the_middle, wait_a_scene
from tests.faults.remote import Remote, accepted

WAIT = "#do-chizuru-wait"


@pytest.fixture
def gm(demo_server):
    return Remote(demo_server, demo_server.links[0])


@pytest.fixture
def player(person, demo_server, gm):
    """Chizuru's, who is alone at the table and so always due. Its clock can be put forward."""
    start_the_middle(gm, "chizuru")
    player = person()
    player.context.clock.install()
    player.sign_in(demo_server.links[1])
    return player


def in_journal(gm, code):
    return [each.text for each in gm.page("table").select(f"#log .e-{code}")]


def test_commands_go_by_socket_and_count_once(player, gm):
    wire = player.wire_up()
    a_step_and_a_line_need_no_post(player, gm)
    a_button_is_busy_until_its_answer(player)
    a_refusal_shows_its_message(player, gm)
    a_socket_dies_with_a_command_in_flight(player, gm, wire)
    a_socket_only_looks_open(player, gm, wire)
    a_line_too_long_for_the_socket_is_posted(player)


def a_step_and_a_line_need_no_post(player, gm):
    player.posts.clear()
    player.tap(WAIT)
    player.say("By socket 🌙")
    expect(player("#log .e-said")).to_have_text("By socket 🌙")
    expect(player("#outbox li")).to_have_count(0)
    assert (len(player.sent("post")), player.posts) == (2, [])
    assert player.sent("typing") == [True]
    assert len(in_journal(gm, "acted")) == 1


def a_button_is_busy_until_its_answer(player):
    with player.delaying("**/declare/**"):
        player(WAIT).press("Enter")
        player(WAIT).press("Enter")
        expect(player(WAIT)).to_contain_class("htmx-request")
    expect(player("#log .e-acted")).to_have_count(2)
    expect(player(".htmx-request")).to_have_count(0)
    assert len(player.sent("post")) == 3


def a_refusal_shows_its_message(player, gm):
    with player.delaying("**/declare/**"):
        player(WAIT).click()
        wait_a_scene(gm)
    expect(player("#notices")).to_contain_text("moved on")
    assert len(in_journal(gm, "acted")) == 3
    player("#notices").evaluate("notices => notices.replaceChildren()")
    player.forgive("409")


def a_socket_dies_with_a_command_in_flight(player, gm, wire):
    """One command never reaches the server, and the other's answer never comes back."""
    wire.held = []
    player(WAIT).click()
    player.say("Cut off")
    player.until(lambda: len(wire.held) == 2)
    wire.loses = lambda frame: True
    wire.held[0]()
    player.until(lambda: len(in_journal(gm, "acted")) == 4)
    wire.cut()
    wire.held, wire.loses = None, lambda frame: False
    expect(player("#log .e-said").last).to_have_text("Cut off")
    all_is_quiet(player)
    assert len(in_journal(gm, "acted")) == 4
    assert in_journal(gm, "said") == ["By socket 🌙", "Cut off"]


def a_socket_only_looks_open(player, gm, wire):
    connects = wire.connects
    wire.loses = lambda frame: wire.connects == connects
    player(WAIT).click()
    for text in ("One", "Two"):
        player.say(text)
    player.until(lambda: "One" in in_journal(gm, "said"))
    player.context.clock.fast_forward(3000)
    expect(player("#log .e-said").last).to_have_text("Two")
    expect(player("#log .e-acted")).to_have_count(5)
    all_is_quiet(player)
    assert wire.connects == connects + 1
    assert in_journal(gm, "said")[2:] == ["One", "Two"]


def all_is_quiet(player):
    player.wait_until_live()
    expect(player("#outbox li, .htmx-request, #notices *")).to_have_count(0)
    player.forgive("409")


def a_line_too_long_for_the_socket_is_posted(player):
    commands = player.sent("post")
    player.say("月" * 500)
    expect(player("#log .e-said").last).to_have_text("月" * 500)
    assert player.sent("post") == commands


@pytest.mark.thorough
def test_the_socket_needs_no_query_string_which_a_tunnel_may_drop(player):
    with player.page.expect_websocket() as socket:
        player.reload()
    assert "?" not in socket.value.url
    player.tap(WAIT)


@pytest.mark.thorough
def test_a_lost_answer_costs_one_post_and_a_changed_sign_in_sends_nothing(player, gm):
    wire = player.wire_up()
    player.posts.clear()
    wire.loses = lambda frame: "answer" in frame
    player(WAIT).click()
    player.until(lambda: wire.connects == 2)
    all_is_quiet(player)
    assert (len(player.posts), len(in_journal(gm, "acted"))) == (1, 1)

    told = list(player.told)
    writer = player("body").get_attribute("data-writer-cookie")
    with player.page.expect_event("load"):
        player(BOX).evaluate(
            """(box, [writer, button]) => {
                document.cookie = `${writer}=another; path=/`;
                box.value = "Not mine";
                box.dispatchEvent(new Event("input"));
                box.form.requestSubmit();
                document.querySelector(button).click();
            }""",
            [writer, WAIT],
        )
    assert (player.told, len(player.posts)) == (told, 1)
    assert (len(in_journal(gm, "acted")), in_journal(gm, "said")) == (1, [])


@pytest.mark.thorough
def test_read_marks_are_told_seldom_and_badges_stay_right(player, gm):
    def say(tab):
        accepted(gm.press("say", text="News", tab=tab))
        return gm.page("table").select(f"#log-{tab} [data-line]")[-1]["data-line"]

    def read(tab):
        key = say(tab)
        expect(player(f"[data-unread={tab}]")).to_have_text("1")
        player(f"[name=tab][value={tab}]").check()
        expect(player(f"[data-unread={tab}]")).to_be_empty()
        player("[name=tab][value=main]").check()
        return key

    def on_server(tab):
        page = player.context.request.get(player.page.url).text()
        return page.partition(f'data-tab="{tab}" data-read-to="')[2].partition('"')[0]

    twin = player.another_tab()
    keys = [read("chatter"), read("info")]
    expect(twin("[data-unread]:not(:empty)")).to_have_count(0)
    assert player.sent("read") == []
    third = player.another_tab()
    expect(third("[data-unread]:not(:empty)")).to_have_count(0)
    player.context.clock.fast_forward(30_000)
    player.until(lambda: [on_server("chatter"), on_server("info")] == keys)
    assert all(set(keys) < set(each) for each in player.sent("read"))
    for tab in (twin, third):
        tab.page.close()

    key = read("info")
    player.look_away()
    player.until(lambda: on_server("info") == key)

    key = read("info")
    player.context.set_offline(True)
    expect(player("#offline")).to_be_visible()
    player.look_away()
    say("chatter")
    player.context.set_offline(False)
    expect(player("[data-unread=chatter]")).to_have_text("1")
    expect(player("[data-unread=info]")).to_be_empty()
    player.context.clock.fast_forward(30_000)
    player.until(lambda: on_server("info") == key)

    key = read("info")
    player.reload()
    expect(player("[data-unread]:not(:empty)")).to_have_text(["1"])
    expect(player("[data-unread=info]")).to_be_empty()
    player.until(lambda: on_server("info") == key)
    player.forgive("ERR_INTERNET_DISCONNECTED")
