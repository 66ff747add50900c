"""The GM's word on outline moves."""

from campaigns.journal.acts import Act
from campaigns.rules.outcomes import Refusal, event
from sheets.models import Intersession, Outline, Ruling
from sheets.store import load_preview
from sheets.xp import ledger

Verdict = Ruling.Verdict


def rule_on(act: Act, intersession: Intersession, outline: Outline, verdict: str) -> None:
    """Ask for, give or decline approval. To decline a move that was waived ends the waiver."""
    character, preview = intersession.character, load_preview(intersession)
    earlier = _set_verdict(act, intersession, outline, verdict)
    if earlier == verdict:
        raise Refusal("already_done")
    if verdict == Verdict.ASKED and earlier in (Verdict.APPROVED, Verdict.WAIVED):
        raise Refusal("already_ruled")
    if verdict != Verdict.DECLINED and outline.key not in preview.awaiting_gm:
        raise Refusal("needs_no_approval", name=outline.name)
    if earlier == Verdict.WAIVED:
        said = event("waiver_withdrawn", who=character.name, new=outline.name)
        ledger.post(act, character, 0, said)
    else:
        said = event(f"move_{verdict}", who=character.name, new=outline.name)
    act.announce(said)


def waive(act: Act, intersession: Intersession, outline: Outline, reason: str) -> None:
    character, preview = intersession.character, load_preview(intersession)
    if not any(each.forced and each.forced.target.key == outline.key for each in preview.prospects):
        raise Refusal("not_forced", name=outline.name)
    _set_verdict(act, intersession, outline, Verdict.WAIVED)
    waived = event("move_waived", who=character.name, new=outline.name)
    ledger.post(act, character, 0, waived, reason)
    act.announce(waived)
    act.because(reason)


def _set_verdict(
    act: Act, intersession: Intersession, outline: Outline, verdict: str
) -> str | None:
    """Gives the verdict that it replaces."""
    ruling = Ruling.objects.filter(intersession=intersession, outline=outline).first()
    if ruling is None:
        act.create(Ruling, intersession=intersession, outline=outline, verdict=verdict)
        return None
    earlier = ruling.verdict
    act.update(ruling, verdict=verdict)
    return earlier
