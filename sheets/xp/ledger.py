"""XP. A character's balance is the sum of its ledger, and is never negative."""

from collections.abc import Iterable

from django.db.models import Sum

from campaigns.journal.acts import Act
from campaigns.models import Entry
from campaigns.rules.outcomes import Event, Refusal, event
from sheets.models import Character, XpLine


def balance(character: Character) -> int:
    total: int = character.ledger.aggregate(total=Sum("amount", default=0))["total"]
    return total


def post(act: Act, character: Character, amount: int, what: Event, reason: str = "") -> None:
    if amount < 0 and (xp := balance(character)) + amount < 0:
        raise Refusal("xp_below_zero", who=character.name, xp=xp)
    act.create(XpLine, character=character, amount=amount, reason=reason, **what.stored)


def lines_of(entry: Entry) -> list[XpLine]:
    """Those that one command posted."""
    posted = entry.changes.filter(model=XpLine._meta.label_lower).values("record")
    lines = XpLine.objects.filter(campaign=entry.campaign_id, key__in=posted)
    return list(lines.select_related("character"))


def require_covered(awards: list[XpLine]) -> None:
    """Each character must still have what it was awarded, for that to be taken back."""
    lines = XpLine.objects.filter(character__in=[each.character for each in awards])
    balances = dict(lines.order_by().values_list("character").annotate(Sum("amount")))
    for award in awards:
        if (xp := balances[award.character_id]) < award.amount:
            raise Refusal("xp_below_zero", who=award.character.name, xp=xp)


def award_xp(act: Act, characters: Iterable[Character], amount: int, reason: str) -> None:
    """A negative amount is a correction."""
    characters = list(characters)
    if not (amount and characters):
        return
    for character in characters:
        post(act, character, amount, event("xp_award" if amount > 0 else "xp_correction"), reason)
    act.announce(event("xp_awarded", names=[each.name for each in characters], signed=amount))
    act.because(reason)
