"""A game session that a released version played has a shelf, and a copy to keep things from."""

import pytest

from campaigns.models import Member, User
from combat.memory.whos_who.people import whos_who
from combat.models import Npc, Scenario
from tests.buttons import reads, tap
from tests.cast import Browser
from tests.released.files import ARCHIVE
from tests.tsukiyono.archive.files import imported
from tsukiyono.hosting.forgetting import forget

SHELF = ("shelf",)


def seated(name):
    member = Member.objects.get(name=name)
    member.user = User.objects.create_user(name)
    member.save()
    return Browser(member)


@pytest.mark.django_db
def test_what_it_showed_and_made_is_within_reach():
    gm = Browser(imported(ARCHIVE.read_bytes()))
    forget()
    haru, natsu = seated("Haru"), seated("Natsu")

    assert reads(haru, "#session-1 .shelved .text", SHELF) == "secret handout text 北口へ"
    assert reads(natsu, "#session-1 .shelved .text", SHELF) == "北口へ"
    assert reads(natsu, "#session-1 :is(.met b, .gallery)", SHELF) == "Door Thug Secret boss 裏口"
    pictures = natsu.page("shelf").select("#session-1 img")
    assert [natsu.get(each["src"]).status_code for each in pictures] == [200, 200]

    copy = ("scenario", Scenario.objects.get(table__game_session__number=1).key)
    assert reads(gm, "#keeping li b", copy) == "野良猫 地図"
    tap(gm, "#keep-all", copy)
    kept = Npc.objects.get(scenario__prepared=True, name="野良猫")
    assert (kept.notes, kept.skills.get().clue) == ("made at the table", "首輪に住所がある")


@pytest.mark.django_db
def test_its_whos_who_has_filled_itself():
    campaign = imported(ARCHIVE.read_bytes()).campaign
    forget()

    people = {each.seen.name: each for each in whos_who(campaign)}

    assert {name: each.sessions for name, each in people.items()} == {
        "Thug": [1, 2],
        "Secret boss": [1],
        "Door": [1, 2],
    }
    thug, boss = people["Thug"].encounters[0], people["Secret boss"].latest
    assert (thug.setting.title, thug.outcome.label) == ("裏口", "Driven off")
    assert [each.name for each in thug.prizes] == ["Secret diary"]
    assert boss.outcome.label == "Persuaded"
    assert seated("Natsu").page("read-around", boss.outcome.line).select(".e-incapacitated")
