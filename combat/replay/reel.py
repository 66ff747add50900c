"""A game session's replay, as one reader may see it."""

from collections.abc import Iterable, Iterator
from contextlib import closing
from functools import cache, partial
from itertools import islice
from typing import Any

from django.utils.translation import get_language
from markupsafe import Markup

from campaigns.database.readings import snapshot
from campaigns.live.parts import Press
from campaigns.media import faces
from campaigns.models import GameSession
from campaigns.rules.audiences import Viewer
from combat.replay.contents import SPOOL, Contents, contents_of
from combat.replay.steps import Retell, Step, steps
from combat.stage.atmosphere.ambience import backdrop_url
from combat.stage.beats import Beat

Spool = dict[str, Any]


class Reel:
    """Every line passes through `retell` first, and every upload's URL comes from `address`."""

    def __init__(
        self,
        session: GameSession,
        viewer: Viewer,
        address: faces.Address,
        retell: Retell = lambda line: line,
    ) -> None:
        self._steps = partial(steps, session.table, viewer, retell)
        self._address = address

    def contents(self) -> Contents:
        with snapshot():
            return contents_of(self._steps())

    def spool(self, number: int) -> Spool:
        """The steps before it are gone through, but neither drawn nor kept."""
        with snapshot(), closing(self._steps()) as all_steps:
            wanted = list(islice(all_steps, number * SPOOL, (number + 1) * SPOOL))
        return _Spooler(self._address).wind(wanted)

    def spools(self) -> Iterator[Spool]:
        with snapshot(), closing(self._steps()) as all_steps:
            while wanted := list(islice(all_steps, SPOOL)):
                yield _Spooler(self._address).wind(wanted)


class _Spooler:
    """Steps share most of their HTML, so they name each piece by its place in one list."""

    def __init__(self, address: faces.Address) -> None:
        self._address = address
        self._press = Press("", get_language())
        self._face = cache(partial(faces.served_at, address))
        self._pieces: dict[str, int] = {}

    def wind(self, wanted: Iterable[Step]) -> Spool:
        return {"steps": [self._step(each) for each in wanted], "pieces": list(self._pieces)}

    def _step(self, step: Step) -> dict[str, Any]:
        standing, party, scene, life_card = step.tableau
        story = [Beat("enter", {"speaker": who}) for who in standing]
        if life_card and life_card is not step.words:
            story.append(life_card)
        cast = {who.key: (who, False) for who in scene} | {who.key: (who, True) for who in party}
        words = step.words and self._render(step.words.template, step.words.values)
        return {
            "key": "" if step.line.secret else step.line.key,
            "set": self._set(step),
            "wardrobe": self._draw(
                "stage/wardrobe.html",
                cast=[
                    (key, "npc" if who.is_npc else "pc", is_active, self._face(who))
                    for key, (who, is_active) in cast.items()
                ],
            ),
            "story": [self._beat(each) for each in story],
            "scene": [who.key for who in scene],
            "moments": [self._beat(each) for each in step.moments],
            "line": self._draw("replay/line.html", step=step, words=words),
            "handout": self._draw("replay/handout.html", handout=step.handout, url=self._address),
        }

    def _set(self, step: Step) -> int:
        now, address = step.set, self._address
        ours = backdrop_url(now.backdrop, now.slot)
        backdrop = address("upload", now.picture) if now.picture else ours
        music = now.music and address("music", now.music)
        return self._draw("replay/set.html", now=now, backdrop=backdrop, music=music)

    def _beat(self, beat: Beat) -> int:
        return self._draw(beat.template, **beat.values)

    def _draw(self, template: str, /, **values: Any) -> int:
        return self._pieces.setdefault(self._render(template, values), len(self._pieces))

    def _render(self, template: str, values: dict[str, Any]) -> Markup:
        return Markup(self._press.render(template, values | {"face": self._face}))  # noqa: S704
