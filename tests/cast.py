"""The fixed cast of the tests, and the ways in which they act."""

from functools import cache
from pathlib import Path

from bs4 import BeautifulSoup
from django.apps import apps
from django.db import transaction
from django.db.models import Model
from django.test import Client
from django.urls import reverse

from campaigns.commands import join
from campaigns.database.readings import Memory
from campaigns.journal.acts import acting
from campaigns.live.regions import render
from campaigns.models import Member, User
from combat.models import Scenario
from combat.rules.actions import Phase
from combat.table.commands import game_sessions, staging
from combat.table.store import load_table, running_table
from sheets.characters.commands import take_character
from sheets.models import Character
from sheets.store import load_sheet
from tests.rows import rolled_back
from tsukiyono.exchange.catalogue_file.importing import import_catalogue
from tsukiyono.exchange.catalogue_file.reading import read
from tsukiyono.starter.founding import create_campaign

APPS = ("campaigns", "sheets", "combat")
SMALL = Path(__file__).with_name("small.toml").read_bytes()


class Browser(Client):
    """One member's browser. URLs go by name, and are inside that member's campaign."""

    def __init__(self, member):
        super().__init__(headers={"accept-language": "en"})
        self.member = member
        self.force_login(member.user, "django.contrib.auth.backends.ModelBackend")

    def url(self, name, *args):
        return reverse(name, args=[self.member.campaign.key, *args])

    def page(self, name, *args):
        response = self.get(self.url(name, *args))
        assert response.status_code == 200
        return soup(response)

    def details(self, figure):
        """That figure's panel, which a table page asks its socket for."""
        html = render(self.member.campaign, f"figure.{figure}", self.member.viewer, Memory())
        return BeautifulSoup(html, "html.parser")

    def press(self, name, /, *args, **data):
        return self.post(self.url(name, *args), data, headers={"hx-request": "true"})

    def form(self, name, *args):
        """What the form at this URL would post, untouched."""
        return form_data(self.page(name, *args))

    def submit(self, name, /, *args, **typed):
        """Open a form, change these fields, and send it. False unticks a box."""
        data = {**self.form(name, *args), **typed}
        data = {field: value for field, value in data.items() if value is not False}
        return self.post(self.url(name, *args), data, headers={"hx-request": "true"})

    def do(self, command, /, *args, **kwargs):
        """Run a command as this member, on fresh rows, as a view would."""
        with acting(self.member) as act:
            for each in (*args, *kwargs.values()):
                if isinstance(each, Model):
                    each.refresh_from_db()
            return command(act, *args, **kwargs)


def soup(response):
    return BeautifulSoup(response.content, "html.parser")


def problem(response):
    """The message that a refused request shows."""
    return soup(response).select_one("#problem").get_text()


def form_data(page):
    data = {}
    for field in page.select("form[hx-post] [name], main form [name]"):
        for value in _posted_values(field):
            data.setdefault(field["name"], []).append(value)
    return data


def _posted_values(field):
    if field.name == "select":
        chosen = field.select("[selected]") or field.select("option")[:1]
        return [option["value"] for option in chosen]
    if field.name == "textarea":
        return [field.get_text().removeprefix("\n")]
    if field.get("type") in ("checkbox", "radio"):
        return [field.get("value", "on")] if field.has_attr("checked") else []
    return [] if field.name == "button" or field.get("type") == "file" else [field.get("value", "")]


@cache
def _rows_of_a_cast():
    models = [each for each in apps.get_models() if each._meta.app_label in APPS]
    with rolled_back():
        Cast()
        return {model: list(model._base_manager.values()) for model in models}


class Cast:
    """A campaign on small.toml: `owner` plays Aya, `other` plays Ren, and Mio is free."""

    def __init__(self, name="Moonrise"):
        host = User.objects.create_user("Tomoe", is_host=True)
        self.gm = Browser(create_campaign(host, name, "en", starter=False))
        self.campaign = self.gm.member.campaign
        self.gm.do(import_catalogue, read(SMALL))
        self.owner = self.admit("Haru")
        self.other = self.admit("Natsu")
        self.spectator = self.admit("Aki", "spectator")
        self.owner.do(take_character, self.character("aya"))
        self.other.do(take_character, self.character("ren"))

    @classmethod
    def restored(cls):
        """The same as `Cast()`, from a copy of its rows, which is ten times quicker."""
        with transaction.atomic():
            for model, rows in _rows_of_a_cast().items():
                model._base_manager.bulk_create(model(**row) for row in rows)
        cast = cls.__new__(cls)
        members = Member.objects.select_related("campaign", "user")
        cast.gm, cast.owner, cast.other, cast.spectator = map(Browser, members)
        cast.campaign = cast.gm.member.campaign
        return cast

    def admit(self, name, role="player"):
        return Browser(join(self.campaign, User.objects.create_user(name), name, role))

    def character(self, key):
        return Character.objects.get(campaign=self.campaign, key=key)

    def sheet(self, key):
        return load_sheet(self.character(key))

    @property
    def table_row(self):
        return running_table(self.campaign)

    @property
    def table(self):
        return load_table(self.campaign)

    @property
    def scene(self):
        """The scene number that the buttons carry now."""
        return self.table.scene_number

    def npc(self, name):
        return next(key for key, figure in self.table.figures.items() if figure.name == name)

    def start(self, *keys):
        scenario = Scenario.objects.get(campaign=self.campaign, key="heist")
        self.gm.do(game_sessions.start, scenario, map(self.character, keys or ("aya", "ren")))

    def start_middle(self):
        """Aya and Ren are due at count 10, against the passive Door and the Thug at AP 6."""
        self.start()
        self.gm.do(staging.change_phase, Phase.MIDDLE, on=[self.npc("Door"), self.npc("Thug")])

    def end(self, xp=0, months=0):
        self.gm.do(game_sessions.end, xp=xp, months=months)

    def buy(self, key, *purchases):
        """Put purchases such as "grow:office" in a basket."""
        version = self.character(key).intersessions.get(is_open=True).basket_version
        codes = " ".join(code + ":" * (2 - code.count(":")) for code in purchases)
        response = self.gm.press("basket-add", key, version=version, purchases=codes)
        assert response.status_code == 204, problem(response)

    def confirm(self, *keys):
        for key in keys:
            response = self.gm.submit("intersession-confirm", key)
            assert response.status_code == 204, problem(response)
