"""A walk through every page of the demo, which audits each as it goes."""

from urllib.parse import urlsplit

from django.template.loader import render_to_string
from django.urls import resolve

from tests.browser.axe import findings_on
from tests.cast import SMALL

# A transition inside a closed <details> is never drawn, and so never ends.
AT_REST = "() => !document.getAnimations().some((each) => each.effect.target.checkVisibility())"


class Tour:
    def __init__(self, demo):
        self.gm, self.phone, self.url, self.site = demo.gm, demo.mio, demo.url, demo.server.url
        self.unused_link = demo.server.links[-1]
        self.findings, self.seen = [], set()
        demo.chizuru.page.close()

    def audit(self, person, state=""):
        name = state or resolve(urlsplit(person.page.url).path).url_name
        if not state:
            self.seen.add(name)
        name += "-gm" if person is self.gm else "-phone"
        person.page.wait_for_function(AT_REST)
        self.findings += [f"{name}: {finding}" for finding in findings_on(person.page)]
        person.shoot(name, whole=True)

    def visit(self, person, *paths):
        for path in paths:
            person.visit((self.site if path.startswith("/") else self.url) + path)
            self.audit(person)

    def follow(self, person, selector):
        person.follow(selector)
        self.audit(person)

    def dialog(self, person, selector, state, menu=None):
        person.open(selector, menu=menu)
        self.audit(person, state)

    def come_in(self, stranger):
        for link in (self.gm(".invite code").inner_text(), self.unused_link):
            stranger.visit(link)
            self.audit(stranger)
        self.ask_for_a_seat(stranger)
        self.visit(stranger, "/sign-in/")
        stranger.visit(f"{self.site}/nowhere/")
        self.audit(stranger, "not-found")
        stranger.forgive("404")
        self.audit(self.gm)
        self.watch_an_import()
        self.visit(self.gm, "/", "/new/", "/import/", "/people/", "/account/")
        self.dialog(self.gm, "[hx-post$='/link/'], [hx-get$='/link/']", "link-dialog")

    def watch_an_import(self):
        """A real one would be over before the audit."""
        context = {"job": {"file_name": "campaign.zip", "percent": 40}, "LANGUAGE_CODE": "en"}
        body = render_to_string("tsukiyono/archive/progress.html", context | {"csrf_token": "x"})
        self.gm.page.route(
            "**/import/a/", lambda it: it.fulfill(body=body, content_type="text/html")
        )
        self.visit(self.gm, "/import/a/")

    def ask_for_a_seat(self, stranger):
        stranger.visit(self.gm(".invite code").inner_text())
        self.follow(stranger, "main a[href*='/again/']")
        stranger("main [type=radio]").first.check()
        self.follow(stranger, "main button.primary")
        self.gm(".claims").wait_for()
        self.audit(self.gm, "claim")

    def fix_a_date(self):
        self.gm.visit(f"{self.url}dates/")
        self.dialog(self.gm, "#offer", "offer-dialog")
        self.gm("[name=days]").nth(10).check()
        self.gm.submit()
        self.phone.visit(f"{self.url}dates/")
        self.phone.tap(".availabilities .maybe")
        for person in (self.gm, self.phone):
            person("tr.best").wait_for()
            self.audit(person)
        self.phone.visit(self.url)

    def prepare(self):
        gm = self.gm
        self.visit(gm, "members/", "archive/", "unclaimed-seats/", "discord/")
        self.visit(gm, "scenarios/", "scenarios/after_last_tram/")
        self.dialog(gm, "[hx-get*='/npcs/']", "form-dialog")
        self.visit(gm, "scenarios/after_last_tram/script/")
        gm("#script").fill("# Truth\nHush.\n# Stop\n@backdrop lake\nAda「Hi」\n@flag No\n// Note")
        gm("#preview[aria-busy=false] .mistake").last.wait_for()
        self.audit(gm, "script-preview")
        self.dialog(gm, "[data-sets]", "script-cue-dialog")
        self.visit(gm, "scenarios/after_last_tram/rehearsal/")
        gm("#party [type=submit]").click()
        gm(".verdict").first.wait_for(timeout=90_000)
        self.audit(gm, "rehearsal-report")
        self.visit(gm, "catalogue/file/")
        file = {"name": "mine.toml", "mimeType": "text/plain", "buffer": SMALL}
        gm("[type=file]").set_input_files(file)
        gm("#import button").click()
        gm("#confirm").wait_for()
        self.audit(gm, "catalogue-file-preview")
        self.visit(gm, "scenarios/import/starter/after_last_tram/")
        gm("#confirm").wait_for()
        self.audit(gm, "starter-scenario-preview")
        self.visit(gm, "scenarios/import/file/")
        file = {"name": "Mine.txt", "mimeType": "text/plain", "buffer": b"# One\n@flag None"}
        gm("[type=file]").set_input_files(file)
        gm("#mistakes").wait_for()
        self.audit(gm, "scenario-file-preview")
        self.visit(gm, "catalogue/settings/", "catalogue/skill/", "catalogue/")
        self.follow(gm, "main a[href*='/outlines/']")
        self.visit(self.phone, "how-to-play/", "rules/", "characters/", "characters/mio/map/")
        self.follow(self.phone, "main a[href*='/mio/map/']:not([href$='/map/'])")

    def make_a_character(self):
        phone = self.phone
        self.visit(phone, "new-character/ccfolia/", "new-character/")
        phone("main [name=name]").fill("Kaede")
        self.follow(phone, "main button.primary")
        draft = phone.page.url.rsplit("/", 2)[0]
        phone.visit(f"{draft}/skill/")
        self.audit(phone, "creation-skills")

    def play(self):
        gm, phone = self.gm, self.phone
        gm.visit(self.url)
        phone.visit(self.url)
        self.dialog(gm, "#start", "start-dialog")
        gm.submit()
        gm.open("#next-phase")
        gm.submit()
        gm.open_for("mio", "[hx-get$='/figures/mio/']")
        gm.submit(ap=20)
        self.dialog(phone, "#trait-roll-mio", "roll-dialog")
        phone.submit()
        self.audit(phone, "turn")
        phone.tap("[id^=do-mio-investigate]")
        phone.tap("#roll")
        gm("#composer textarea").fill("2D6 for luck")
        gm.page.keyboard.press("Enter")
        gm("#log-main .e-dice_rolled").wait_for()
        self.audit(gm, "scene")
        self.look_about_the_table()
        if gm("#cancel").count():  # Unless the dice left nothing to choose.
            gm.tap("#cancel")
        gm.open("[hx-get$='/end/']", menu="#table-menu")
        gm.submit(xp=15)
        self.dialog(gm, "#take-back-end", "take-back-end-dialog")
        gm.page.keyboard.press("Escape")

    def look_about_the_table(self):
        gm, phone = self.gm, self.phone
        self.audit(phone, "chat")
        for leaf in ("programme", "roster", "story", "handouts"):
            gm.panel(leaf)
            self.audit(gm, f"panel-{leaf}")
        gm.panel("script")
        self.audit(gm, "panel-script")
        self.dialog(gm, "#script-contents", "script-contents-dialog")
        gm("#dialog [aria-current] button").click()
        gm("#jump-to-cue").wait_for()
        self.audit(gm, "script-whole-cue-dialog")
        gm.page.keyboard.press("Escape")
        gm.panel("handouts")
        gm.tap("[data-leaf=handouts] [hx-post$='/show/']")
        phone("#reader").wait_for()
        self.audit(phone, "reader")
        phone("#reader header [data-dismiss]").click()
        gm.details("mio")
        self.audit(gm, "panel-figure")
        self.dialog(gm, "#open-look", "look-dialog")
        gm.page.keyboard.press("Escape")
        self.dialog(gm, "#mood", "mood-dialog")
        gm.page.keyboard.press("Escape")
        phone("#my-sheet").click()
        phone("#panel .sheet").wait_for()
        self.audit(phone, "panel-sheet")
        phone("#panel [data-term=life]").click()
        phone("#term-meaning").wait_for()
        self.audit(phone, "term")
        phone("#close-term").click()
        phone.close_panel()
        for menu in ("#volumes > summary", "#speaker-face", "#expression > summary"):
            phone(menu).click()
            self.audit(phone, f"menu-{menu.split()[0][1:]}")
        phone("#composer textarea").fill("1d10")
        self.audit(phone, "offers")
        phone("#composer textarea").clear()
        self.visit(phone, "tv/")

    def rest(self):
        phone = self.phone
        phone.visit(f"{self.url}characters/mio/intersession/")
        phone.tap("[id^=offer-grow]:not([aria-disabled])")
        phone("#basket-lines button").wait_for()
        self.audit(phone)
        self.dialog(phone, "#review", "confirm-dialog")
        phone.submit()
        self.dialog(phone, "#write-diary", "diary-dialog")
        phone.submit(text="A long night.")
        self.visit(phone, "diaries/", "characters/mio/diary/")
        self.follow(phone, ".life-summary a")

    def look_back(self, folder):
        gm = self.gm
        self.visit(gm, "dashboard/", "characters/mio/", "characters/mio/history/")
        self.follow(gm, "a[href*='/snapshots/']")
        self.visit(gm, "journal/", "journal/read/", "shelf/", "journal/recap/?all")
        gm.follow("a[href*='/replays/']")
        gm("#replay-cover").wait_for()
        self.audit(gm)
        gm.follow("#sharing")
        gm.tap("#share")
        gm("[data-link]").wait_for()
        self.audit(gm)
        gm.visit(f"{self.url}shelf/notes/")
        self.dialog(gm, "#add-note", "note-dialog")
        gm.submit(name="Suspects", text="The conductor")
        gm(".party-note").first.wait_for()
        self.audit(gm)
        self.visit(gm, "shelf/people/")
        self.follow(gm, ".likeness a")
        self.visit(gm, "journal/export/")
        for document in ("log", "book"):
            with gm.page.expect_download() as download:
                gm(f"#{document} button").click()
            download.value.save_as(folder / f"{document}.html")
        for document in ("log", "book"):
            gm.visit((folder / f"{document}.html").as_uri())
            self.audit(gm, f"exported-{document}")
