"""Who may see what."""

from collections.abc import Collection
from dataclasses import dataclass
from enum import StrEnum


class Role(StrEnum):
    SPECTATOR = "spectator"
    PLAYER = "player"
    GM = "gm"

    def includes(self, other: "Role") -> bool:
        ranks = list(Role)
        return ranks.index(self) >= ranks.index(other)


class Audience(StrEnum):
    EVERYONE = "everyone"
    GMS = "gms"  # The GMs, and the parties: its author and the member that it concerns.
    PARTIES = "parties"


@dataclass(frozen=True)
class Viewer:
    role: Role
    member: str | None = None  # None stands for anyone with that role.

    @property
    def is_gm(self) -> bool:
        return self.role is Role.GM

    @property
    def plays(self) -> bool:
        return self.role.includes(Role.PLAYER)

    def owns(self, owner: str | None) -> bool:
        return self.plays and owner is not None and owner == self.member

    def controls(self, owner: str | None) -> bool:
        return self.is_gm or self.owns(owner)

    def is_in(self, audience: Audience, parties: Collection[str] = ()) -> bool:
        if audience is Audience.EVERYONE or self.member in parties:
            return True
        return audience is Audience.GMS and self.is_gm
