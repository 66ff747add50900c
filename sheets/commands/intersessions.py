import hashlib
from collections.abc import Iterable

from campaigns.acts import Act
from campaigns.rules.audiences import Audience
from campaigns.rules.outcomes import Refusal, event
from sheets.commands import ledger
from sheets.commands.characters import take_snapshot
from sheets.models import Character, Intersession, Outline, Ruling
from sheets.rules import intersession as rules
from sheets.rules.catalogue import Catalogue
from sheets.rules.intersession import Preview
from sheets.store import load_catalogue, load_sheet, preview_of, save_sheet


def open_intersessions(act: Act, characters: Iterable[Character], months: int = 0) -> None:
    """Open one for each character. Where one is open already, the months join it."""
    for character in characters:
        sheet = load_sheet(character)
        if sheet.in_intersession:
            sheet = rules.pass_months(sheet, months)
            intersession = character.intersessions.get(is_open=True)
        else:
            sheet = rules.begin(sheet, months)
            intersession = act.create(Intersession, character=character)
            act.announce(event("intersession_opened", who=character.name))
        save_sheet(act, character, sheet)
        forced = [[each.code, dict(each.values)] for each in sheet.events]
        act.update(intersession, forced=[*intersession.forced, *forced])
    if months:
        act.announce(event("months_passed", months=months))


def fingerprint(plan: Preview, catalogue: Catalogue) -> str:
    """Changes whenever the sheet, the prices or the outcome differ from those previewed."""
    seen = (plan.before, plan.lines, plan.after, catalogue.prices)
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
    if intersession.sits_out != sits_out:
        act.update(intersession, sits_out=sits_out)
        who = intersession.character.name
        act.announce(event("sits_out", who=who) if sits_out else event("awaited", who=who))


def rule_on(act: Act, intersession: Intersession, outline: Outline, verdict: str) -> None:
    """Ask for, give or decline the GM's approval of a move."""
    ruling = intersession.rulings.filter(outline=outline).first()
    if ruling and ruling.verdict == verdict:
        raise Refusal("already_done")
    if ruling and verdict == Ruling.Verdict.ASKED and ruling.verdict != Ruling.Verdict.DECLINED:
        raise Refusal("already_ruled")
    if ruling:
        act.update(ruling, verdict=verdict)
    else:
        act.create(Ruling, intersession=intersession, outline=outline, verdict=verdict)
    said = event(f"move_{verdict}", who=intersession.character.name, new=outline.name)
    act.record(said, audience=Audience.EVERYONE)
