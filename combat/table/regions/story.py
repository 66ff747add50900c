"""Flags and clues. Players get only those that they have won."""

from dataclasses import dataclass
from typing import Any

from campaigns.models import Campaign
from campaigns.rules.audiences import Viewer
from combat.table import store


@dataclass(frozen=True)
class Clue:
    key: str
    name: str
    text: str
    held: bool


@dataclass(frozen=True)
class Story:
    scenario_key: str
    flags: list[Clue]
    clues: list[Clue]


def load(campaign: Campaign, key: str) -> Story | None:
    if store.find_tonight(campaign) is None:
        return None
    skills = (skill for each in store.npc_skill_rows(campaign).values() for skill in each)
    return Story(
        store.scenario_row(campaign).key,
        [Clue(each.key, each.name, each.clue, each.held) for each in store.flag_rows(campaign)],
        [Clue(each.key, each.name, each.clue, held=True) for each in skills if each.revealed],
    )


def show(story: Story | None, viewer: Viewer) -> dict[str, Any]:
    if story is None:
        return {}
    return {
        "running": True,
        "flags": [flag for flag in story.flags if flag.held or viewer.is_gm],
        "clues": story.clues,
        "scenario_key": story.scenario_key if viewer.is_gm else None,
    }
