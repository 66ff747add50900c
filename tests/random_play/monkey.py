"""Members who press whatever their pages offer, and type whatever comes to mind."""

from collections import Counter, defaultdict
from contextlib import nullcontext
from dataclasses import dataclass
from urllib.parse import urlsplit

from django.urls import resolve

from campaigns.models import Member, Upload
from combat.models import Flag, Handout, Npc, NpcSkill
from combat.table.store import find_table
from sheets.models import Character, Item, Outline, Route
from tests.buttons import HTMX, values_sent_by
from tests.cast import form_data, soup
from tests.media import photo
from tests.random_play.take_backs import undoable

OFFERED = "main :is(button[hx-post], [hx-get]):not([disabled], [aria-disabled=true], form *)"
ANYTHING = f"{OFFERED}, main form[method=post]"
PLAYING = f"{OFFERED}:is(.controls [hx-post])"
# Long work that changes nothing, and the two commands that would end the game for everyone.
LEFT_ALONE = {"rehearsal", "rehearsal-batch", "campaign-rules", "archive-download", "book"}
LEFT_ALONE |= {"campaign-delete", "member-hand-over"}
RARE = {
    "member-remove",
    "member-edit",
    "member-merge",
    "sheet-retire",
    "invite-new",
    "invite-revoke",
}
DELETIONS = {
    "npc-delete": Npc,
    "npc-skill-delete": NpcSkill,
    "flag-delete": Flag,
    "handout-delete": Handout,
    "upload-delete": Upload,
    "sheet-delete": Character,
    "item-delete": Item,
    "outline-delete": Outline,
    "route-delete": Route,
}
TEXTS = ("Moon", "Aya", "Blade", "月夜の🌙𠮷", "<b>{x}</b>%s", "a.b.c", " ", "あ" * 40, "x" * 81)
LINES = ("Good evening", "2D6>=7", "S1D10", ":life-3", ":life+1D6", ":XP+9", ":AP-1", "2d6 + 3")


@dataclass
class Press:
    browser: object
    path: str
    values: dict

    def __call__(self):
        response = self.browser.post(self.path, self.values, headers=HTMX)
        assert response.status_code < 500
        return response


def name_of(path):
    return resolve(urlsplit(path).path).url_name


class Monkey:
    def __init__(self, cast, random, share_undone):
        self.cast, self.random, self.share_undone = cast, random, share_undone
        self.browsers = [cast.gm, cast.gm, cast.gm, cast.owner, cast.other, cast.spectator]
        self.paths = defaultdict(dict)  # For each browser, the pages that it has seen links to.
        self.tried, self.accepted = Counter(), Counter()
        self.pressed, self.last = [], {}

    def step(self):
        urges = {self.wander: 9, self.play: 5, self.take_back: 2, self.delete: 2}
        urges |= {self.say: 1, self.press_again: 1}
        [urge] = self.random.choices(list(urges), list(urges.values()))
        urge(self.somebody())

    def wander(self, browser):
        self.use(browser, self.somewhere(browser))

    def play(self, browser):
        """What the campaign is waiting for, so that scenes and intersessions get finished."""
        table = find_table(self.cast.campaign)
        if table:
            self.use(self.cast.gm if table.scene else browser, None, PLAYING)
        elif waiting := self.any_of(Character, intersessions__is_open=True):
            self.use(self.cast.gm, self.cast.gm.url("intersession", waiting))
        else:
            self.open(self.cast.gm, "start")

    def take_back(self, browser):
        if find_table(self.cast.campaign) and self.random.random() < 0.8:
            self.open(self.cast.gm, "undo")
        elif self.random.random() < 0.3:
            self.open(self.cast.gm, "end-take-back")
        elif confirmed := self.any_of(Character, intersessions__is_open=False):
            self.open(self.cast.gm, "intersession-reopen", confirmed)

    def delete(self, browser):
        name, model = self.random.choice(list(DELETIONS.items()))
        if key := self.any_of(model):
            gm = self.cast.gm
            self.press(Press(gm, gm.url(name, key), {}))

    def press_again(self, browser):
        """A stale button, perhaps in someone else's hands."""
        for old in self.random.sample(self.pressed[-30:], min(len(self.pressed), 1)):
            Press(self.random.choice([old.browser, browser]), old.path, old.values)()

    def any_of(self, model, **filters):
        rows = model.objects.filter(campaign=self.cast.campaign, **filters)
        return self.random.choice(list(rows.values_list("key", flat=True)) or [None])

    def open(self, browser, name, *args):
        if dialog := self.get(browser, browser.url(name, *args), headers=HTMX):
            self.answer(browser, dialog)

    def somebody(self):
        place = self.random.randrange(len(self.browsers))
        if not Member.objects.filter(pk=self.browsers[place].member.pk, removed=False):
            self.browsers[place] = self.cast.admit(f"Guest {len(self.pressed)}")
        return self.browsers[place]

    def say(self, browser):
        members = Member.objects.filter(campaign=self.cast.campaign, removed=False)
        to = self.random.choice(members).key if self.random.random() < 0.3 else ""
        speaker = self.random.choice(["", "aya", "ren"])
        line = {"text": self.random.choice(LINES), "tab": "main", "speaker": speaker, "to": to}
        self.press(Press(browser, browser.url("say"), line))

    def somewhere(self, browser):
        chance = self.random.random()
        if chance < 0.25 and browser in self.last:
            return self.last[browser]
        if chance < 0.5 or not self.paths[browser]:
            return None
        return self.least_tried(list(self.paths[browser]), lambda path: path)

    def least_tried(self, options, path_of):
        """At random, but leaning to kinds of page and command that have had few turns."""
        names = [name_of(path_of(each)) for each in options]
        alike = Counter(names)
        weights = [(0.1 if n in RARE else 1) / alike[n] / (1 + self.tried[n]) ** 2 for n in names]
        [chosen] = self.random.choices(options, weights)
        self.tried[name_of(path_of(chosen))] += 1
        return chosen

    def get(self, browser, path, **options):
        response = browser.get(path, **options)
        assert response.status_code < 500
        is_page = response.status_code == 200 and not response.streaming
        return soup(response) if is_page and "html" in response["Content-Type"] else None

    def use(self, browser, path, selector=ANYTHING):
        path = self.last[browser] = path or browser.url("table")
        if (page := self.get(browser, path)) is None:
            self.paths[browser].pop(path, None)
            return
        inside = (a["href"].partition("#")[0] for a in page.select("a[href^='/c/']"))
        self.paths[browser] |= {each: None for each in inside if name_of(each) not in LEFT_ALONE}

        def target(tag):
            return tag.get("hx-post") or tag.get("hx-get") or tag.get("action") or path

        tags = next(filter(None, map(page.select, (selector, "#next-phase", ANYTHING))), [])
        if tags := [tag for tag in tags if name_of(target(tag)) not in LEFT_ALONE]:
            tag = self.least_tried(tags, target)
            self.operate(browser, tag, target(tag))

    def operate(self, browser, tag, path):
        if tag.name == "form":
            self.press(Press(browser, path, self.fill(tag)))
        elif tag.has_attr("hx-post"):
            self.press(Press(browser, path, values_sent_by(tag)))
        elif dialog := self.get(browser, path, headers=HTMX):
            self.answer(browser, dialog)

    def answer(self, browser, dialog):
        others = dialog.select("button[hx-post]")  # Delete, for one.
        if others and self.random.random() < 0.25:
            self.press(Press(browser, self.random.choice(others)["hx-post"], {}))
        elif form := dialog.select_one("form[hx-post]"):
            for _attempt in range(3):
                if self.press(Press(browser, form["hx-post"], self.fill(form))).status_code != 200:
                    break

    def press(self, press):
        is_tried = self.random.random() < self.share_undone
        with undoable(self.cast.campaign) if is_tried else nullcontext():
            response = press()
        if not any(hasattr(value, "read") for value in press.values.values()):
            self.pressed.append(press)
        went_through = response.status_code in (204, 302) or "HX-Redirect" in response
        self.accepted[name_of(press.path)] += went_through
        return response

    def fill(self, form):
        """Some of its fields changed, and every one that has to be."""
        values, random = form_data(form.find_parent("[document]")), self.random
        fields = defaultdict(list)
        for field in form.select("[name]:not([type=hidden], button)"):
            fields[field["name"]].append(field)
        for name, tags in fields.items():
            is_missing = tags[0].has_attr("required") and not any(values.get(name, ()))
            if is_missing or random.random() < min(0.7, 2 / len(fields)):
                values[name] = self.value_for(tags)
        return values

    def value_for(self, tags):
        field, random = tags[0], self.random
        match field.get("type", field.name):
            case "select":
                return [random.choice(field.select("option") or [{"value": ""}])["value"]]
            case "radio":
                return [random.choice(tags)["value"]]
            case "checkbox":
                return [each.get("value", "on") for each in tags if random.random() < 0.6]
            case "file":
                return photo() if "image" in field.get("accept", "") else []
            case "color":
                return ["#a1b2c3"]
            case "date":
                return [random.choice(["2030-01-31", ""])]
        if field.has_attr("data-max"):
            ends = (field.get("data-min", "0"), field["data-max"])
            return [random.choice([*ends, "０", "1", "1", "2", "3", "12", "ー1"])]
        return [random.choice(TEXTS)]
