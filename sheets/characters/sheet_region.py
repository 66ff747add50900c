from dataclasses import dataclass
from itertools import accumulate
from typing import Any

from django.shortcuts import get_object_or_404

from campaigns.database.readings import reading
from campaigns.models import Campaign, GameSession
from campaigns.rules.audiences import Viewer
from campaigns.rules.outcomes import Refusal, why_not
from sheets import store
from sheets.characters.dossier import Dossier
from sheets.characters.notes import author_of_notes, private_texts
from sheets.characters.rights import rights
from sheets.intersession.commands import reopening
from sheets.models import Character, HouseRules, KeptNotes, XpLine
from sheets.rules.review import Review, review


@dataclass(frozen=True)
class SheetState:
    character: Character
    dossier: Dossier
    ledger: list[XpLine]
    at_the_table: bool
    review: Review | None  # While it is in the making.
    kept_notes: list[KeptNotes]


def load(campaign: Campaign, key: str) -> SheetState:
    character = get_object_or_404(store.characters(campaign), key=key)
    sheet, house_rules = store.sheet_of(character), HouseRules.of(campaign)
    making = character.in_the_making
    catalogue = (store.catalogue_for_drafts if making else store.load_catalogue)(campaign)
    return SheetState(
        character=character,
        dossier=Dossier.of(character, sheet, catalogue, house_rules),
        review=review(sheet, catalogue, house_rules.newcomer) if making else None,
        ledger=list(character.ledger.all()),
        kept_notes=_kept_notes(character),
        at_the_table=GameSession.running(campaign) is not None and not sheet.in_intersession,
    )


def _kept_notes(character: Character) -> list[KeptNotes]:
    """Notes can be left on a character with no player, as by an undo. They are their author's."""
    kept = list(character.kept_notes.select_related("author"))
    if character.owner is None and (texts := private_texts(character)):
        author = author_of_notes(character)
        if author and not author.is_gm:
            kept.append(KeptNotes(author=author, **texts))
    return kept


@reading
def _cannot_reopen(campaign: Campaign, key: str) -> Refusal | None:
    return why_not(reopening, Character.objects.get(campaign=campaign, key=key))


def show(state: SheetState, viewer: Viewer) -> dict[str, Any]:
    character = state.character
    may = rights(viewer, character, at_the_table=state.at_the_table)
    balances = accumulate(line.amount for line in state.ledger)
    return {
        "character": character,
        "dossier": state.dossier,
        "sheet": state.dossier.sheet,
        "may": may,
        "notes": character.notes if may.describe else None,
        "kept_notes": [
            kept
            for kept in state.kept_notes
            if viewer.is_gm or (kept.author and kept.author.key == viewer.member)
        ],
        "review": state.review,
        "cannot_reopen": _cannot_reopen(character.campaign, character.key) if may.rule else None,
        "ledger": list(zip(state.ledger, balances, strict=True))[::-1],
    }
