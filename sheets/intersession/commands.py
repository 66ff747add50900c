import hashlib
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from django.db.models import QuerySet

from campaigns.journal.acts import Act
from campaigns.journal.reverting import Reversal
from campaigns.models import Entry
from campaigns.rules.outcomes import Refusal, event
from sheets import store
from sheets.characters.dossier import Dossier
from sheets.characters.snapshots import take_snapshot
from sheets.interludes import outcomes
from sheets.models import Character, Element, HouseRules, Intersession, PowerBox
from sheets.rules import intersession as rules
from sheets.rules.catalogue import Catalogue
from sheets.rules.intersession import Preview
from sheets.rules.life_changes import LifeChanges
from sheets.saving import save_sheet
from sheets.store import load_catalogue, load_sheet, preview_of
from sheets.xp import ledger

CHOICES = ("job_choice", "home_choice")

reopening_checks: list[Callable[[Character, QuerySet[Entry]], None]] = []
"""Given a character and its confirm, each may refuse. Only a higher app knows who has played."""


def open_intersessions(act: Act, characters: Iterable[Character], months: int = 0) -> None:
    """Open one for each character. Where one is open already, the months join it."""
    if months:
        act.announce(event("months_passed", months=months))
    wanted = [each.pk for each in characters]
    loaded = store.characters(act.campaign).in_bulk(wanted)
    for character in (loaded[pk] for pk in dict.fromkeys(wanted)):
        sheet = store.sheet_of(character)
        if sheet.in_intersession:
            sheet = rules.pass_months(sheet, months)
            intersession = character.intersessions.get(is_open=True)
        else:
            sheet = rules.begin(sheet, months)
            ended = act.game_session if act.game_session and act.game_session.ended_at else None
            intersession = act.create(Intersession, character=character, after=ended)
            act.announce(event("intersession_opened", who=character.name))
        if sheet.events:  # Step 1 tells of all that it changes.
            save_sheet(act, character, sheet)
            act.announce(*sheet.events)
            forced = (each.stored for each in sheet.events)
            act.update(intersession, forced=[*intersession.forced, *forced])


def fingerprint(preview: Preview, catalogue: Catalogue) -> str:
    """Changes whenever the sheet, the prices, the choices or the outcome are not as previewed."""
    seen = (preview.before, preview.lines, preview.after, preview.on_offer, catalogue.prices)
    return hashlib.sha256(repr(seen).encode()).hexdigest()


def confirm(act: Act, intersession: Intersession, previewed: str) -> None:
    character, catalogue = intersession.character, load_catalogue(act.campaign)
    preview = preview_of(intersession, load_sheet(character), catalogue)
    if previewed != fingerprint(preview, catalogue):
        raise Refusal("preview_changed")
    sheet = preview.confirm()
    take_snapshot(act, character)
    act.announce(event("intersession_confirmed", who=character.name, xp=preview.spent))
    for line in preview.lines:
        bought = line.purchase.as_event(catalogue)
        ledger.post(act, character, -line.price, bought)
        act.announce(bought)
    act.announce(*(move.as_event(character.name) for move in preview.moves))
    save_sheet(act, character, sheet)
    outcome = outcomes.as_stored(_life_changes(act, character, preview, catalogue))
    act.update(intersession, is_open=False, confirmed_by=act.entry.key, outcome=outcome)


def _life_changes(
    act: Act, character: Character, preview: Preview, catalogue: Catalogue
) -> LifeChanges:
    house_rules = HouseRules.of(act.campaign)
    before, after = (
        Dossier.of(character, sheet, catalogue, house_rules)
        for sheet in (preview.before, preview.after)
    )
    moves = {move.source.kind: move.direction for move in preview.moves}
    return outcomes.compare(before, after, moves, by_proxy=act.member.pk != character.owner_id)


def sit_out(act: Act, intersession: Intersession, *, sits_out: bool) -> None:
    if intersession.sits_out == sits_out:
        raise Refusal("already_done")
    act.update(intersession, sits_out=sits_out)
    who = intersession.character.name
    act.announce(event("sits_out", who=who) if sits_out else event("awaited", who=who))


@dataclass(frozen=True)
class Reopening:
    intersession: Intersession
    confirm: Entry
    reversal: Reversal
    later: Intersession | None  # One that the GM has opened since, and that would join it.

    @property
    def lost_choices(self) -> list[str]:
        """Changes chosen since, which lead on from a job or home that the confirm moved to."""
        chosen = (getattr(self.later, c, None) for c in CHOICES if getattr(self.intersession, c))
        return [outline.name for outline in chosen if outline]


def reopening(character: Character) -> Reopening:
    """Of its last confirmed intersession. Refuses if that cannot be reopened."""
    if not character.in_play:
        raise Refusal("standing_moved_on", who=character.name, standing=character.standing)
    intersession = character.intersessions.filter(is_open=False).last()
    later = character.intersessions.filter(is_open=True).first()
    if intersession is None or (later and later.after_id):
        raise Refusal("nothing_to_reopen", who=character.name)
    # Unread so far, so that a seated PC's sheet does not follow every line of the journal.
    entries = Entry.objects.filter(campaign=character.campaign, key=intersession.confirmed_by)
    for check in reopening_checks:
        check(character, entries)
    confirm, reversal = entries.get(), Reversal(character.campaign)
    reversal.add(confirm.pk)
    if not reversal.find(PowerBox, character=character.key):
        held = reversal.find(Element, character=character.key)
        if power := character.elements.filter(key__in=held, item__power=True).first():
            raise Refusal("box_in_use_since", item=power.item.name)
    return Reopening(intersession, confirm, reversal, later)


def reopen(act: Act, character: Character, reason: str) -> None:
    """Put the sheet back as it was before the confirm, with its basket, and refund the XP."""
    wanted = reopening(character)
    if wanted.later:
        _merge(act, wanted.later, into=wanted.intersession)
    wanted.reversal.write(act)
    refund = -sum(line.amount for line in ledger.lines_of(wanted.confirm))
    ledger.post(act, character, refund, event("xp_refund"), reason)
    act.announce(event("intersession_reopened", who=character.name))
    act.because(reason)


def _merge(act: Act, later: Intersession, into: Intersession) -> None:
    """A character has one open intersession at most, so one that the GM opened since joins it."""
    later.basket.update(intersession=into)
    for ruling in later.rulings.all():
        for overruled in into.rulings.filter(outline=ruling.outline_id):
            act.delete(overruled)
        act.update(ruling, intersession=into)
    act.update(
        into,
        forced=[*into.forced, *later.forced],
        sits_out=later.sits_out,
        basket_version=max(into.basket_version, later.basket_version) + 1,
        **{name: getattr(into, name) or getattr(later, name) for name in CHOICES},
    )
    act.delete(later)
