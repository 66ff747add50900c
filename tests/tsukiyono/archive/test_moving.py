"""A GM downloads a campaign and imports it, and the group plays on."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection
from django.test import Client
from django.urls import reverse

from campaigns.models import Entry, Invite, Member, PersonalLink
from campaigns.rules.dice import scripted
from campaigns.seats.members import remove_member
from combat.chat.commands import say
from combat.table.commands import scenes, undo
from sheets.characters import standing
from sheets.intersession.commands import reopen
from sheets.xp.ledger import award_xp
from tests.cast import Browser, Cast, soup
from tests.tsukiyono.archive.campaign import GREETING, full_campaign
from tests.tsukiyono.archive.files import Files, exported, newcomer, upload
from tsukiyono.exchange.archive import layout
from tsukiyono.exchange.archive.exporting import export_campaign


class Moved(Cast):
    """The copy that someone else imports."""

    def __init__(self, cast):
        client = newcomer()
        response = upload(client, exported(cast.gm.member))
        self.gm = Browser(client.user.memberships.get())
        self.campaign = self.gm.member.campaign
        assert response.url == self.gm.url("unclaimed-seats")

    def links(self):
        self.gm.press("unclaimed-seats")
        seats = self.gm.page("unclaimed-seats").select("li[id^=seat-]")
        return {seat.b.get_text(): seat.code.get_text() for seat in seats}

    def claim(self, name):
        assert Client().post(self.links()[name]).url == self.campaign.get_absolute_url()
        return Browser(Member.objects.get(campaign=self.campaign, name=name))


def test_the_download_is_a_zip_file_named_for_the_campaign(cast):
    cast.gm.submit("campaign-name", name='月夜/"x"')

    response = cast.gm.get(cast.gm.page("archive").select_one("main a.primary")["href"])

    content = response.getvalue()
    assert (
        "attachment; filename*=utf-8''%E6%9C%88%E5%A4%9C--x--2" in response["Content-Disposition"]
    )
    assert Files(content).manifest["format"] == layout.FORMAT


def test_who_may_export_import_and_offer_seats(cast):
    for member in (cast.owner, cast.spectator):
        for name in ("archive", "archive-download", "unclaimed-seats"):
            assert member.get(member.url(name)).status_code == 403
        assert member.press("unclaimed-seats").status_code == 403
    assert newcomer().get(cast.gm.url("archive-download")).status_code == 404
    assert upload(newcomer(trusted=False), exported(cast.gm.member)).status_code == 403
    assert upload(Client(), b"").url.startswith(reverse("sign-in"))


@pytest.mark.django_db
def test_it_holds_no_credentials_and_nothing_that_the_gm_cannot_read():
    cast = full_campaign()
    user = cast.gm.member.user
    link = soup(cast.gm.submit("member-hand-over", cast.owner.member.key)).code.get_text()
    tokens = Entry.objects.exclude(token="").values_list("token", flat=True)
    credentials = [user.password, user.session_salt, cast.campaign.key, link.split("/")[-2]]
    credentials += [Invite.objects.get().token, PersonalLink.objects.get().digest, *tokens]

    everything = b"".join(Files(exported(cast.gm.member)).values())

    assert [
        each for each in (*credentials, "unheard", "[3,4]") if each.encode() in everything
    ] == []
    for readable in ("for the GM's ears", "the GM's own roll", "secret door notes"):
        assert readable.encode() in everything


def test_a_whisper_between_others_leaves_no_trace(cast):
    before = Files(exported(cast.gm.member))

    cast.owner.do(say, "psst", to=cast.other.member)
    cast.owner.submit("line-edit", Entry.objects.last().key, text="hush")
    cast.other.do(say, "S1D6", to=cast.owner.member)

    assert Files(exported(cast.gm.member)) == before


def test_one_gm_does_not_export_the_whispers_of_another(cast):
    second = cast.admit("Fuyu", "gm")
    second.do(say, "psst", to=cast.owner.member)

    assert b"psst" in Files(exported(second.member))["rows/campaigns.entry.jsonl"]
    assert b"psst" not in Files(exported(cast.gm.member))["rows/campaigns.entry.jsonl"]


@pytest.mark.django_db(transaction=True)
def test_play_goes_on_during_an_export_and_stays_out_of_it(cast):
    before = Files(exported(cast.gm.member))

    def play():
        cast.gm.do(award_xp, [cast.character("aya")], 1, "")
        connection.close()

    pieces = export_campaign(cast.gm.member)
    first = next(pieces)
    with ThreadPoolExecutor() as elsewhere:
        elsewhere.submit(play).result(timeout=20)

    assert Files(first + b"".join(pieces)) == before
    assert cast.sheet("aya").xp == 21


def test_an_unclaimed_seat_is_not_known_by_a_deleted_character(cast):
    cast.gm.do(standing.delete, cast.character("aya"))
    Member.objects.filter(pk=cast.owner.member.pk).update(user=None)
    (seat,) = cast.gm.page("unclaimed-seats").select("li[id^=seat-]")
    assert seat.get_text(" ", strip=True) == "Haru Player"


def test_the_importer_is_the_gm_and_the_others_claim_their_seats(cast):
    cast.gm.do(remove_member, cast.spectator.member)
    moved = Moved(cast)

    assert moved.campaign.key != cast.campaign.key
    assert (moved.gm.member.key, moved.gm.member.role) == (cast.gm.member.key, "gm")
    seats = moved.gm.page("unclaimed-seats").select("li[id^=seat-]")
    assert [seat.get_text(" ", strip=True) for seat in seats] == [
        "Haru Player Aya",
        "Natsu Player Ren",
    ]

    haru = moved.claim("Haru")

    assert moved.character("aya").owner.user == haru.member.user != cast.owner.member.user
    assert list(moved.links()) == ["Natsu"]
    moved.claim("Natsu")
    assert "Every seat has been claimed" in moved.gm.page("unclaimed-seats").text


def test_reloading_the_page_of_links_does_not_replace_them(cast):
    moved = Moved(cast)
    links = moved.links()

    assert moved.links() == links
    assert Client().get(links["Haru"]).status_code == 200


@pytest.mark.django_db
def test_the_group_plays_on_where_it_left_off():
    cast = full_campaign()
    moved, table = Moved(cast), cast.table
    haru, natsu = moved.claim("Haru"), moved.claim("Natsu")

    lines = natsu.page("journal")
    assert GREETING in lines.get_text()
    assert lines.select_one(".e-secret_roll_left_out").parent.select("button") == []
    assert haru.get(lines.select_one("image")["href"])["Content-Type"] == "image/webp"
    assert moved.table == table

    haru.do(scenes.roll, moved.scene, scripted(5, 5))
    assert moved.table != table
    latest, _roll, declaration = undo.steps(moved.campaign)[:3]
    moved.gm.do(undo.undo, latest.key, declaration.key)
    assert moved.table.scene is None

    moved.confirm("mio")
    assert moved.sheet("mio").traits["reflex"].level == 2
    assert cast.table == table


def test_the_past_can_be_read_and_a_confirm_reopened(cast):
    cast.start()
    cast.end(xp=10)
    cast.buy("aya", "grow:blade")
    cast.confirm("aya")
    moved = Moved(cast)
    snapshot = moved.character("aya").snapshots.first()

    assert moved.gm.page("sheet-history", "aya").select(".e-purchase_grow")
    assert "Blade" in moved.gm.page("sheet-snapshot", "aya", snapshot.key).get_text()
    moved.gm.do(reopen, moved.character("aya"), "")
    assert (moved.sheet("aya").traits["blade"].level, moved.sheet("aya").xp) == (2, 30)
