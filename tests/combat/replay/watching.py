"""A replay as a browser is sent it."""

from bs4 import BeautifulSoup

from campaigns.models import GameSession


class Shown:
    def __init__(self, step, pieces):
        def parsed(*numbers):
            return BeautifulSoup("".join(pieces[each] for each in numbers), "html.parser")

        self.key, self.scene = step["key"], step["scene"]
        self.set, self.line = parsed(step["set"]).header, parsed(step["line"])
        self.handout, self.wardrobe = parsed(step["handout"]), parsed(step["wardrobe"])
        self.story, self.moments = parsed(*step["story"]), parsed(*step["moments"])
        self.text = " ".join(self.line.get_text().split())
        self.is_private = bool(self.line.select(".private"))
        self.standing = [each["data-name"] for each in self.story.select("[data-beat=enter]")]
        self.backdrop = self.set["data-backdrop"].rstrip("/").rpartition("/")[2]


class Replay(list):
    def __init__(self, browser, number=1):
        campaign = browser.member.campaign
        self.session = GameSession.objects.get(campaign=campaign, number=number).key
        self.page = browser.page("replay", self.session)
        self.places = self.page.select_one("#player")["data-places"].split(" ")
        self.cues = [each.get_text() for each in self.page.select("#replay-cues button")]
        self.sent = str(self.page)
        for spool in range(-(-len(self.places) // 100)):
            found = browser.get(browser.url("replay-spool", self.session), {"spool": spool}).json()
            self.sent += "".join(found["pieces"]) + str(found["steps"])
            self.extend(Shown(step, found["pieces"]) for step in found["steps"])
        assert len(self) == len(self.places)

    def at(self, words):
        (step,) = (each for each in self if words in each.text)
        return step


def art_in(html):
    """Each figure's upload, or else our own figure and its face."""
    pictures = html.select(".art image") or html.select(".art use:last-child")
    return [each["href"].rstrip("/").rpartition("/")[2] for each in pictures]
