"""What a process remembers of a campaign that is being watched, to spare the database.

A memo is good only while the journal ends where it did, so any command anywhere voids it. The
two commands of every few seconds, a step of a scene and a line of chat, know all that they
changed, and carry it forward instead.
"""

from dataclasses import dataclass, field
from typing import Any
from weakref import WeakValueDictionary

from campaigns.models import Entry


@dataclass(eq=False)
class Memo:
    head: str  # The key of the journal's last entry.
    steps: int = 0  # Of scenes, since it was made.
    states: dict[Any, Any] = field(default_factory=dict)
    fragments: dict[Any, Any] = field(default_factory=dict)

    def carry(self, old_head: str, new_head: str, states: dict[Any, Any]) -> None:
        if self.head == old_head:
            self.states = self.states | states
            self.steps += bool(states)
            self.head = new_head  # Last, since this is what lets a reader in.


# The sockets hold them, so a memo goes with the last socket.
_memos: WeakValueDictionary[int, Memo] = WeakValueDictionary()


def journal_head(campaign_id: int) -> tuple[int, str]:
    """The number and key of the last entry."""
    entries = Entry.objects.filter(campaign=campaign_id)
    return entries.values_list("number", "key").last() or (0, "")


def find(campaign_id: int, head: str) -> Memo | None:
    memo = _memos.get(campaign_id)
    return memo if memo and memo.head == head else None


def find_or_begin(campaign_id: int, head: str) -> Memo:
    memo = _memos[campaign_id] = find(campaign_id, head) or Memo(head)
    return memo
