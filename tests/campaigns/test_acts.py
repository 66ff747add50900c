import pytest

from campaigns.models import Change, Entry
from campaigns.rules.outcomes import Refusal, event
from combat.models import Flag, Npc
from sheets.xp.ledger import award_xp
from tests.cast import problem
from tests.wording import worded


def latest_changes():
    changes = Entry.objects.last().changes
    return list(changes.values_list("model", "record", "before", "after"))


def test_an_update_records_only_what_changed_and_names_rows_by_key(cast):
    cast.gm.do(lambda act: act.update(cast.character("aya"), name="Aya", owner=cast.other.member))

    before, after = ({"owner": each.member.key} for each in (cast.owner, cast.other))
    assert latest_changes() == [("sheets.character", "aya", before, after)]
    assert Entry.objects.last().author == cast.gm.member


def test_a_new_row_is_recorded_whole(cast):
    cast.gm.submit("flag-add", "heist", name="Map")

    values = {"scenario": "heist", "name": "Map", "clue": "", "needed_in": "", "held": False}
    values |= {"original": None, "as_kept": {}}
    assert latest_changes() == [("combat.flag", Flag.objects.last().key, None, values)]


def test_a_deletion_records_the_rows_that_it_takes_along(cast):
    diary, boss = Flag.objects.get(name="Secret diary"), Npc.objects.get(name="Secret boss")

    cast.gm.press("flag-delete", diary.key)

    changes = {model: rest for model, *rest in latest_changes()}
    assert changes["combat.npc"] == [boss.key, {"persuaded_by": diary.key}, {"persuaded_by": None}]
    assert (changes["combat.yield"][1]["flag"], changes["combat.yield"][2]) == (diary.key, None)
    assert (changes["combat.flag"][1]["name"], changes["combat.flag"][2]) == (diary.name, None)


def test_a_command_that_changes_nothing_leaves_no_entry(cast):
    before = Entry.objects.count()

    assert cast.owner.submit("sheet-part", "aya", "name").status_code == 204
    assert Entry.objects.count() == before


def test_a_refusal_takes_back_all_that_came_before_it(cast, django_capture_on_commit_callbacks):
    def pay_twice(act):
        act.update(cast.character("ren"), name="Changed")
        act.announce(event("renamed", old="Ren", new="Changed"))
        award_xp(act, [cast.character("aya")] * 2, -15, "")

    before = Entry.objects.count(), Change.objects.count()

    with django_capture_on_commit_callbacks() as pushes, pytest.raises(Refusal, match="xp_below"):
        cast.gm.do(pay_twice)

    assert (cast.character("ren").name, cast.sheet("aya").xp, pushes) == ("Ren", 20, [])
    assert (Entry.objects.count(), Change.objects.count()) == before


def test_a_form_counts_once_but_a_refused_try_does_not_count(cast):
    form = {**cast.gm.form("award-xp"), "characters": "aya"}

    assert problem(cast.gm.press("award-xp", **form | {"amount": -99})) == worded("xp_below_zero")
    assert cast.gm.press("award-xp", **form | {"amount": 5}).status_code == 204
    assert problem(cast.gm.press("award-xp", **form | {"amount": 5})) == worded("already_done")
    assert cast.sheet("aya").xp == 25

    cast.gm.submit("award-xp", characters="aya", amount=5)
    assert cast.sheet("aya").xp == 30
