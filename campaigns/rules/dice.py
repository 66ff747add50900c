import secrets
from collections.abc import Callable

Dice = Callable[[int], int]
"""Rolls one die with that many sides."""


def system_dice(sides: int) -> int:
    return secrets.randbelow(sides) + 1


def scripted(*faces: int) -> Dice:
    """Dice that show these faces, in order."""
    remaining = iter(faces)
    return lambda sides: next(remaining)
