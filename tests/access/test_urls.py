from copy import deepcopy

import pytest
from django.db import connection
from django.urls import URLResolver, get_resolver, resolve, reverse

from campaigns.database import readings
from tests.access.matrix import ANYONE, declared
from tests.access.world import World
from tests.cast import form_data, soup
from tests.rows import rolled_back

URLS = declared("URLS")


def routes(patterns, parameters=()):
    """The name of every URL, and the names of its parameters."""
    for each in patterns:
        own = (*parameters, *each.pattern.regex.groupindex)
        if isinstance(each, URLResolver):
            yield from routes(each.url_patterns, own)
        else:
            yield each.name or str(each.pattern), own


ROUTES = list(routes(get_resolver().url_patterns))
IN_A_CAMPAIGN = {name for name, parameters in ROUTES if "campaign" in parameters}
READ_BY_NO_REGION = {"campaigns_user", "campaigns_personallink", "campaigns_arrival"}


@pytest.fixture(scope="module")
def world(django_db_setup, django_db_blocker):
    with django_db_blocker.unblock(), rolled_back():
        yield World()


class Attempt:
    """One request, which leaves neither the database nor the client changed."""

    def __init__(self, client, path, data=None):
        self.writes = []
        cookies = deepcopy(client.cookies)
        with rolled_back(), connection.execute_wrapper(self._watch):
            self.response = client.get(path) if data is None else client.post(path, data)
        client.cookies = cookies
        self.status = self.response.status_code

    def _watch(self, execute, sql, *rest):
        # Any request may renew its sign-in.
        if sql.startswith(("INSERT", "UPDATE", "DELETE")) and "django_session" not in sql:
            self.writes.append(sql)
            # Only a campaign's lock tells its readings and its room of a write.
            is_new = any(
                each.startswith('INSERT INTO "campaigns_campaign"') for each in self.writes
            )
            is_told = readings._thread.moment or is_new or 'SET "stamps"' in sql
            assert is_told or sql.split('"')[1] in READ_BY_NO_REGION, sql
        return execute(sql, *rest)

    def outcome(self, admitted=(200, 204, 302, 409)):
        sent_to_sign_in = self.response.get("Location", "").startswith(reverse("sign-in"))
        if self.status in admitted and not sent_to_sign_in:
            return "admitted"
        if self.status in (403, 404, 409) or sent_to_sign_in:
            return f"denied after {self.writes}" if self.writes else "denied"
        return self.status


def address(line, campaign, arguments):
    return reverse(line.name, args=[campaign.key] * (line.name in IN_A_CAMPAIGN) + arguments)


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
