"""Random commands by every role give no 500, and leave books that add up and can move house."""

import secrets
from datetime import timedelta
from random import Random

import pytest
from django.utils import timezone

from campaigns.models import Change, Entry
from sheets import store
from sheets.models import Character
from tests.cast import Browser
from tests.catalogue_file.files import confirm, download, gm_of, upload
from tests.random_play.monkey import Monkey
from tests.random_play.take_backs import check_offers
from tests.rows import rolled_back
from tests.tsukiyono.archive.contents import MODELS, contents
from tests.tsukiyono.archive.files import Files, exported, imported
from tsukiyono.hosting.forgetting import forget
from tsukiyono.hosting.purging import purge

STEPS_A_ROUND = 60


def check_ledgers(cast):
    for character in store.characters(cast.campaign):
        lines = list(character.ledger.all())
        assert store.sheet_of(character).xp == sum(line.amount for line in lines) >= 0
        # What is spent and not refunded is what the confirms that still stand told the table.
        spent = (x.amount for x in lines if x.code.startswith(("purchase_", "xp_refund")))
        standing = character.intersessions.filter(is_open=False).values("confirmed_by")
        confirms = Entry.objects.filter(campaign=cast.campaign, key__in=standing)
        assert -sum(spent) == sum(entry.events[0]["values"]["xp"] for entry in confirms)


def check_round_trip(cast):
    gm = cast.gm.member
    gm.refresh_from_db()
    if not gm.is_gm:
        gm = type(gm).objects.filter(campaign=cast.campaign, role="gm", removed=False).first()
    content = exported(gm)
    with rolled_back():
        copy = imported(content)
        Entry.objects.filter(campaign=copy.campaign).last().delete()  # It tells of the import.
        # The journal is as its GM may read it, so the second archive is compared with the first.
        assert Files(exported(copy)) == Files(content)
        for model in (each for each in MODELS if each not in (Entry, Change)):
            assert contents(model, copy.campaign) == contents(model, cast.campaign)
        check_catalogue_file(cast, Browser(gm))


def check_catalogue_file(cast, gm):
    content, elsewhere = download(gm, characters="on", scenarios="on"), gm_of()
    assert "HX-Redirect" in confirm(elsewhere, upload(elsewhere, content))

    def levels(campaign):
        pcs = store.characters(campaign).filter(standing="accepted")
        traits = (store.sheet_of(each).traits.values() for each in pcs)
        return [sorted(each.level for each in held if not each.item.pc) for held in traits]

    assert levels(elsewhere.member.campaign) == levels(cast.campaign)


def let_a_month_pass():
    long_ago = timezone.now() - timedelta(days=31)
    Character.objects.exclude(deleted_at=None).update(deleted_at=long_ago)
    purge()
    forget()


def play(cast, monkeypatch, seed, rounds, share_undone):
    random = Random(seed)
    monkeypatch.setattr(secrets, "randbelow", random.randrange)
    monkeypatch.setattr(secrets, "token_hex", lambda size: random.randbytes(size).hex())
    cast.start("aya", "ren", "mio")
    cast.end(xp=60)
    if seed % 2:
        cast.confirm("aya", "ren", "mio")
        cast.start_middle()
    monkey = Monkey(cast, random, share_undone)
    for _ in range(rounds):
        for _ in range(STEPS_A_ROUND):
            monkey.step()
            if random.random() < share_undone / 5:
                check_offers(cast.campaign)
        check_ledgers(cast)
        check_round_trip(cast)
        if random.random() < 0.3:
            let_a_month_pass()
    return +monkey.accepted


@pytest.mark.parametrize("seed", [1, pytest.param(2, marks=pytest.mark.thorough)])
def test_a_short_run(cast, monkeypatch, seed):
    assert len(play(cast, monkeypatch, seed, rounds=1, share_undone=0.25)) >= 10


@pytest.mark.thorough
@pytest.mark.parametrize("seed", [4, 5])
def test_a_long_run(cast, monkeypatch, seed):
    accepted = play(cast, monkeypatch, seed, rounds=10, share_undone=1)

    assert len(accepted) >= 50
    assert {"undo", "intersession-confirm"} <= accepted.keys()
    assert len([name for name in accepted if name.endswith("-delete")]) >= 3
