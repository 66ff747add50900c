"""A whisper to several people, wherever a line can be read."""

import json

from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.database.readings import Memory
from campaigns.live.parts import Press
from campaigns.live.updates import Watcher, updates
from campaigns.models import Entry, Member
from campaigns.rules.dice import scripted
from combat.chat.commands import say
from combat.chat.forms import MessageForm
from tests.buttons import reads
from tests.cast import problem
from tests.combat.chat.talk import heard, last_key, send, spoken
from tests.tsukiyono.archive.files import Files, exported, imported
from tests.tsukiyono.logs.files import FORMATS, export
from tests.wording import worded


def whisper(who, text, *readers, **options):
    return send(who, text, to=[each.member.key for each in readers], **options)


def addressees(member):
    return [line.whispered_to for line in spoken(member)]


def test_it_reaches_each_of_its_readers_and_nobody_else(cast):
    whisper(cast.owner, "psst", cast.spectator, cast.other, cast.spectator)
    cast.owner.submit("line-edit", last_key(), text="the cellar key")

    for who in (cast.owner, cast.other, cast.spectator, cast.gm):
        places = [
            who.page("table").text,
            str(who.get(who.url("journal"), {"q": "cellar"}).context["results"].lines),
            *(export(who, shape).text for shape in FORMATS),
        ]
        assert {"cellar key" in each for each in places} == {who is not cast.gm}
        assert "cellar key" not in export(who, "text", players="on").text
    assert addressees(cast.spectator.member) == ["Natsu, Aki"]


def test_one_reader_who_cannot_hear_stops_it_for_all(cast):
    second = cast.admit("Fuyu", "gm")
    refused = whisper(cast.gm, "psst", second, cast.owner, tab="gm")
    assert problem(refused) == worded("cannot_read_tab", who="Haru")
    whisper(cast.owner, "before", cast.other, cast.spectator)

    Member.objects.filter(pk=cast.spectator.member.pk).update(removed=True, user=None, name="Ex")

    assert "has left" in problem(whisper(cast.owner, "after", cast.other, cast.spectator))
    assert (heard(cast.other), heard(second)) == (["before"], [])
    assert addressees(cast.other.member) == ["Natsu, Ex"]


def test_a_secret_roll_in_it_is_revealed_to_its_readers_alone(cast):
    readers = [cast.other.member, cast.spectator.member]
    cast.owner.do(say, "S1D10", to=readers, dice=scripted(7))
    assert heard(cast.spectator) == ["A secret roll"]

    cast.owner.press("line-reveal", last_key())

    assert ["＞ 7" in each for each in heard(cast.spectator)] == [True, True]
    assert (heard(cast.other), heard(cast.gm)) == (heard(cast.spectator), [])


def test_a_merge_passes_it_on_and_names_nobody_twice(cast):
    twin = cast.admit("Natsu 2")
    whisper(cast.gm, "one", cast.owner, twin)
    whisper(cast.gm, "two", cast.other, twin)
    whisper(cast.gm, "three", cast.owner, cast.other, twin)

    cast.gm.submit("member-merge", twin.member.key, into=cast.other.member.key)

    assert heard(cast.other) == ["one", "two", "three"]
    assert addressees(cast.other.member) == ["Haru, Natsu", "Natsu", "Haru, Natsu"]
    assert twin.member.key not in str(Entry.objects.values("other_readers"))


def test_an_archive_holds_it_only_if_its_gm_is_a_reader(cast):
    second = cast.admit("Fuyu", "gm")
    before = Files(exported(cast.gm.member))

    whisper(cast.owner, "psst", cast.other, second)

    assert Files(exported(cast.gm.member)) == before
    moved = imported(exported(second.member))
    assert addressees(moved) == ["Natsu, Fuyu"]


def test_one_form_keeps_nothing_for_the_next(cast):
    whisper(cast.owner, "psst", cast.other)
    send(cast.owner, "aloud")

    assert "to" not in MessageForm.base_fields
    assert addressees(cast.other.member) == ["Natsu", ""]


def test_it_costs_a_push_no_more_queries_than_a_plain_line(cast):
    member, memory = cast.spectator.member, Memory()
    watcher = Watcher(member.user_id, member.viewer, Press(cast.campaign.key, "en"), [], {})
    updates(cast.campaign.pk, memory, [watcher])
    counts = []

    for readers in ([], [cast.other, cast.spectator]):
        whisper(cast.owner, "psst", *readers)
        with CaptureQueriesContext(connection) as queries:
            _edition, frames = updates(cast.campaign.pk, memory, [watcher])
        counts.append(len(queries))

    assert "Natsu, Aki" in json.loads(frames[watcher][0])["html"]
    assert counts[0] == counts[1]


def test_readers_are_offered_with_their_pcs(cast):
    assert reads(cast.owner, "[data-adds]") == "Tomoe Natsu Ren Aki"
