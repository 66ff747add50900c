"""The GM's page of the script, in the panel, and the prompter, which holds Next."""

from itertools import takewhile
from typing import NamedTuple

from campaigns.live.parts import Parts
from campaigns.models import Campaign
from campaigns.rules.audiences import Viewer
from combat.rules.script.cues import Condition, Cue, Narration, Speech
from combat.script.playing import listing, store
from combat.script.playing.commands import Coming
from combat.script.playing.listing import Billing, Row
from combat.script.playing.outlook import outlook
from combat.stage.interludes.commands import next_telling
from combat.table.store import find_tonight, scenario_row

ROWS_BEHIND, ROWS_AHEAD = 6, 10
CUES_BEHIND, CUES_AHEAD = 2, 4
MOST_OFFERS = 8  # The rest come up as these are dealt with.


class Prelude(NamedTuple):
    """A step of an interlude, which Next plays ahead of the script."""

    key: str
    step: int
    caption: str


def draw_prompter(campaign: Campaign, viewer: Viewer, part: Parts) -> str:
    if not store.skeleton(campaign):
        return ""
    coming = Coming.find(campaign)
    return part(
        "script/prompter.html",
        "prompter",
        prelude=_prelude(campaign),
        at=store.version(campaign, coming.place) if coming else "",
        deed=coming.deed if coming else None,
        title=coming.cue.title if coming and coming.opens else "",
        note=_note_before(campaign, coming),
        outlook=outlook(campaign),
        offers=_offers(campaign),
    )


def draw_page(campaign: Campaign, viewer: Viewer, part: Parts) -> str:
    if find_tonight(campaign) is None:
        return ""
    scenario, skeleton = scenario_row(campaign), store.skeleton(campaign)
    if not skeleton:
        return part("script/unwritten.html", "script", scenario=scenario.key)
    coming, latest = Coming.find(campaign), store.latest_move(campaign)
    here = coming.place.cue if coming else len(skeleton)
    at = store.version(campaign, coming.place) if coming else ""
    before = listing.listed(campaign, range(here - CUES_BEHIND, here))
    after = listing.listed(campaign, range(here + 1, here + 1 + CUES_AHEAD))
    word = part("script/outlook.html", "script-outlook", at=at, outlook=outlook(campaign))
    prelude = _prelude(campaign)
    return part(
        "script/page.html",
        "script",
        prelude=prelude,
        offers=part("script/offers.html", "script-offers", offers=_offers(campaign)),
        before=part("script/cues.html", "script-before", cues=before),
        notes=part("script/notes.html", "script-notes", notes=_notes_left(campaign, coming)),
        cue=_cue(campaign, coming, "queued" if prelude else "now", word, part)
        if coming
        else part("script/end.html", "script-end", word=word),
        after=part("script/cues.html", "script-after", cues=after),
        offers_the_trailer=bool(scenario.summary and not latest),
        scenario=scenario.key,
        tools=part(
            "script/tools.html",
            "script-tools",
            prelude=prelude,
            at=at,
            latest=latest,
            has_words=bool(coming and isinstance(coming.deed, Narration | Speech)),
        ),
    )


def _prelude(campaign: Campaign) -> Prelude | None:
    """A GM who has moved in the script has chosen to begin without."""
    telling = None if store.latest_move(campaign) else next_telling(campaign)
    return Prelude(telling.interlude.key, telling.step, telling.caption) if telling else None


def _cue(campaign: Campaign, coming: Coming, state_of_next: str, word: str, part: Parts) -> str:
    key, (behind, now, ahead) = store.skeleton(campaign)[coming.place.cue].key, _stretch(coming)

    def drawn(row: Row, state: str, number: int) -> str:
        return part("script/row.html", f"script-row-{number}", key=key, row=row, state=state)

    # A press remembers every part that it has drawn, so a few ids are used over and over.
    return part(
        "script/cue.html",
        "script-cue",
        key=key,
        cue=Billing.of(coming.cue),
        rows=[
            *(drawn(row, "past", number) for number, row in enumerate(behind)),
            drawn(now, state_of_next, ROWS_BEHIND),
            word,
            *(drawn(row, "", number) for number, row in enumerate(ahead, ROWS_BEHIND + 1)),
        ],
        is_cut=len(coming.cue.steps) + len(coming.cue.notes) > len(behind) + 1 + len(ahead),
    )


def _stretch(coming: Coming) -> tuple[list[Row], Row, list[Row]]:
    step = coming.place.step
    rows = listing.rows(coming.cue, max(step - ROWS_BEHIND, 0), step + 1 + ROWS_AHEAD)
    here = next(index for index, row in enumerate(rows) if row.step == step)
    return rows[:here][-ROWS_BEHIND:], rows[here], rows[here + 1 :][:ROWS_AHEAD]


def _note_before(campaign: Campaign, coming: Coming | None) -> str:
    """The first since the last step. It may close the cue before, as "Now let them talk" does."""
    behind = [
        row
        for cue in _finished(campaign, coming)[:1]
        for row in listing.rows(cue, max(len(cue.steps) - 1, 0))
    ] + (_stretch(coming)[0] if coming else [])
    notes = list(takewhile(lambda row: row.step is None, reversed(behind)))
    return notes[-1].note if notes else ""


def _notes_left(campaign: Campaign, coming: Coming | None) -> list[str]:
    return [note.text for cue in _finished(campaign, coming) for note in cue.notes[-ROWS_BEHIND:]]


def _finished(campaign: Campaign, coming: Coming | None) -> list[Cue]:
    """The cues that the table is still in, latest first, until the next one opens.

    A cue that waited aside does not end the one that it interrupted.
    """
    so_far = store.progress(campaign)
    if so_far.last is None or (coming and coming.place.cue == so_far.last):
        return []
    indexes = dict.fromkeys((so_far.last, so_far.passed))
    return [cue for index in indexes if index >= 0 and (cue := store.cue_at(campaign, index))]


def _offers(campaign: Campaign) -> list[tuple[str, str, Condition]]:
    skeleton, offers = store.skeleton(campaign), store.standing(campaign).offers
    return [(skeleton[i].key, skeleton[i].title, cause) for i, cause in offers[:MOST_OFFERS]]
