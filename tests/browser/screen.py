"""What is in sight at the table, on screens of many sizes."""

from playwright.sync_api import expect

SIZES = [(360, 640), (390, 664), (768, 1024), (1024, 640), (1366, 650), (1366, 768), (1920, 1080)]
OVERFLOW = """() => {
  const { scrollWidth, scrollHeight } = document.documentElement;
  const main = document.querySelector("main");
  const cutOff = main.scrollHeight - main.clientHeight;
  return [scrollWidth - innerWidth, scrollHeight - innerHeight, cutOff];
}"""


def resize(person, width, height):
    person.page.set_viewport_size({"width": width, "height": height})
    assert max(person.page.evaluate(OVERFLOW)) <= 0, (width, height)


def height_of(person, role, name=None):
    return person.page.get_by_role(role, name=name, exact=True).bounding_box()["height"]


def all_is_in_sight(person, *more):
    page = person.page
    named = [page.get_by_role("region", name="Stage", exact=True), page.get_by_role("log")]
    parts = ("#count-marker", "#figure-chizuru .points", "#figure-chizuru .pips", *more)
    for width, height in SIZES:
        resize(person, width, height)
        for each in (*named, page.get_by_label("Message", exact=True), *map(person, parts)):
            expect(each.first).to_be_in_viewport(ratio=0.99)
        if width > height:
            assert height_of(person, "region", "Stage") >= height / 2


def standing(person):
    """From left to right."""
    places = "all => all.map(each => [+each.style.getPropertyValue('--x'), each.dataset.actor])"
    return [key for _x, key in sorted(person(".actor[data-actor]").evaluate_all(places))]
