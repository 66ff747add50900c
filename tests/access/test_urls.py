import pytest
from django.urls import resolve

from tests.access.attempts import ROUTES, URLS, Attempt, address
from tests.access.matrix import ANYONE, SIGNED_IN
from tests.access.world import World
from tests.cast import form_data, soup
from tests.rows import rolled_back


@pytest.fixture(scope="module")
def world(django_db_setup, django_db_blocker):
    with django_db_blocker.unblock(), rolled_back():
        world = World()
        for who in SIGNED_IN:  # Or each attempt would renew the sign-in, and roll that back.
            getattr(world, who).get("/")
        yield world


def test_every_url_has_a_line():
    existing = {(name, len(set(parameters) - {"campaign"})) for name, parameters in ROUTES}

    assert {(line.name, len(line.arguments)) for line in URLS} == existing


@pytest.mark.django_db
@pytest.mark.parametrize("line", URLS, ids=lambda line: line.name)
def test_who_is_admitted(world, line):
    arguments = line.prepare(world)
    path = address(line, world.campaign, arguments)
    expected = {who: "admitted" if who in line.admitted else "denied" for who in ANYONE}

    gets = {who: Attempt(getattr(world, who), path) for who in ANYONE}
    if is_button := gets["gm"].status == 405:
        assert {each.outcome() for each in gets.values()} <= {405, "denied"}
    else:
        assert {who: each.outcome() for who, each in gets.items()} == expected
    assert [sql for each in gets.values() for sql in each.writes] == []

    # Everyone posts the GM's own form, so that a denial is not just a form that was invalid.
    shown = gets["gm"].response
    data = line.data if is_button or shown.streaming else form_data(soup(shown)) | line.data
    posts = {who: Attempt(getattr(world, who), path, data).outcome() for who in ANYONE}
    if is_page := posts["gm"] == 405:
        assert not is_button
        assert set(posts.values()) <= {405, "denied"}
    else:
        assert posts == expected

    if line.checks_keys and resolve(path).route.count("<slug:") > 1:
        path = address(line, world.outsider.member.campaign, arguments)
        for sent in [data] if is_button else [None] if is_page else [None, data]:
            assert Attempt(world.outsider, path, sent).outcome((200, 204, 302)) == "denied"
