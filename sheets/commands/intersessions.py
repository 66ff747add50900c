import hashlib
from collections.abc import Iterable

from campaigns.journal.acts import Act
from campaigns.journal.reverting import revert
from campaigns.models import Entry
from campaigns.rules.outcomes import Refusal, event
from sheets import store
from sheets.commands import ledger
from sheets.commands.characters import take_snapshot
from sheets.models import Character, Intersession, XpLine
from sheets.rules import intersession as rules
from sheets.rules.catalogue import Catalogue
from sheets.rules.intersession import Preview
from sheets.store import load_catalogue, load_sheet, preview_of, save_sheet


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


def fingerprint(plan: Preview, catalogue: Catalogue) -> str:
    """Changes whenever the sheet, the prices, the choices or the outcome are not as previewed."""
    seen = (plan.before, plan.lines, plan.after, plan.on_offer, catalogue.prices)
    return hashlib.sha256(repr(seen).encode()).hexdigest()


def confirm(act: Act, intersession: Intersession, previewed: str) -> None:
    character, catalogue = intersession.character, load_catalogue(act.campaign)
    plan = preview_of(intersession, load_sheet(character), catalogue)
    if previewed != fingerprint(plan, catalogue):
        raise Refusal("preview_changed")
    sheet = plan.confirm()
    take_snapshot(act, character)
    act.announce(event("intersession_confirmed", who=character.name, xp=plan.spent))
    for line in plan.lines:
        bought = line.purchase.as_event(catalogue)
        ledger.post(act, character, -line.price, bought)
        act.announce(bought)
    act.announce(*(move.as_event(character.name) for move in plan.moves))
    save_sheet(act, character, sheet)
    act.update(intersession, is_open=False, confirmed_by=act.entry.key)


def sit_out(act: Act, intersession: Intersession, *, sits_out: bool) -> None:
    if intersession.sits_out == sits_out:
        raise Refusal("already_done")
    act.update(intersession, sits_out=sits_out)
    who = intersession.character.name
    act.announce(event("sits_out", who=who) if sits_out else event("awaited", who=who))


def last_confirmed(character: Character) -> Intersession | None:
    """The intersession that can still be reopened: no game session has been played since."""
    latest = character.intersessions.filter(is_open=False).last()
    played_since = character.intersessions.filter(is_open=True).exclude(after=None).exists()
    return None if played_since else latest


def reopen(act: Act, character: Character, reason: str) -> None:
    """Put the sheet back as it was before the confirm, with its basket, and refund the XP."""
    intersession = last_confirmed(character)
    if intersession is None:
        raise Refusal("nothing_to_reopen", who=character.name)
    if later := character.intersessions.filter(is_open=True).first():
        _merge(act, later, into=intersession)
    confirmed = Entry.objects.get(campaign=act.campaign, key=intersession.confirmed_by)
    revert(act, confirmed)
    bought = confirmed.changes.filter(model=XpLine._meta.label_lower).values("record")
    refund = -sum(line.amount for line in character.ledger.filter(key__in=bought))
    ledger.post(act, character, refund, event("xp_refund"), reason)
    act.announce(event("intersession_reopened", who=character.name))
    act.because(reason)


def _merge(act: Act, later: Intersession, into: Intersession) -> None:
    """A character has one open intersession at most, so one that the GM opened since joins it."""
    later.basket.update(intersession=into)
    act.update(into, forced=[*into.forced, *later.forced])
    act.delete(later)
