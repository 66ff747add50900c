"""Forms, with more in the catalogue or a scenario than a page can list."""

from combat.models import Flag, Npc, Scenario
from sheets.creation.forms import PAGE_SIZE
from sheets.models import HouseRules, Item, Outline
from tests.buttons import accepted, words
from tests.cast import form_data, soup


def stock(cast, model, kind, count):
    model.objects.bulk_create(
        model(campaign=cast.campaign, kind=kind, key=f"n{n}", name=f"Neighbour {n}")
        for n in range(count)
    )


def send(cast, url, **changes):
    """Post the page at this URL, and give the URL that it leads to."""
    return cast.owner.post(url, form_data(soup(cast.owner.get(url))) | changes).url


def test_two_thousand_connections_are_searched_and_paged_without_losing_a_pick(cast, key):
    stock(cast, Item, "connection", 2000)
    url = cast.owner.url("creation", key, "connection")
    assert len(soup(cast.owner.get(url)).select("main .list li")) == PAGE_SIZE

    url = send(cast, url, **{"pick-doctor": 1}, search="　ｎｅｉｇｈ １９９９", page=1)
    assert words(soup(cast.owner.get(url)), ".list .name > b") == "Doctor Neighbour 1999"
    url = send(cast, url, **{"pick-n1999": 1}, search="", page=3)
    assert "pick-doctor" not in form_data(soup(cast.owner.get(url)))

    assert send(cast, url) == cast.owner.url("creation", key, "element")
    assert {k: t.level for k, t in cast.sheet(key).traits.items()} == {"doctor": 1, "n1999": 1}


def test_a_roll_among_a_thousand_is_on_the_first_page(cast, key):
    stock(cast, Item, "skill", 1000)

    rolled = form_data(soup(cast.owner.get(cast.owner.press("creation-roll", key, "skill").url)))

    levels = [int(values[0]) for name, values in rolled.items() if name.startswith("pick-")]
    assert (sum(levels[:3]), sum(levels), len(levels)) == (4, 4, PAGE_SIZE)


def test_the_outline_held_stays_while_other_pages_are_read(cast, key):
    stock(cast, Outline, "job", 100)
    url = send(cast, cast.owner.url("creation", key, "job"), outline="clerk", page=3)
    assert len(soup(cast.owner.get(url)).select(".choice")) == 102 - 2 * PAGE_SIZE

    send(cast, url)

    assert cast.character(key).job.key == "clerk"


def test_a_high_budget_is_chosen_from_a_list(cast, key):
    HouseRules.objects.update(ability_max=99, ability_points=150)

    assert len(cast.owner.page("creation", key, "ability").select("main select")) == 2
    cast.owner.submit("creation", key, "ability", **{"pick-wit": 99})
    assert cast.sheet(key).abilities == {"wit": 99, "grit": 0}


def test_a_form_takes_more_than_a_thousand_ticks(cast):
    heist, door = Scenario.objects.get(key="heist"), Npc.objects.get(name="Door")
    form = cast.gm.form("npc-edit", door.key)
    flags = Flag.objects.bulk_create(
        Flag(campaign=cast.campaign, scenario=heist, name=f"Flag {n}") for n in range(1001)
    )

    accepted(cast.gm.press("npc-edit", door.key, **form | {"yields": [f.key for f in flags]}))

    assert door.yields.count() == 1001
