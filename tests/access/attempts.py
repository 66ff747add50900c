"""Every URL, and a request to one that leaves no trace."""

from copy import deepcopy

from django.db import connection
from django.urls import URLResolver, get_resolver, reverse

from campaigns.database import readings
from tests.access.matrix import declared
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
