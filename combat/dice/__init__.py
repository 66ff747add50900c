"""Dice typed in chat, read and reported as BCDice does. Pure Python: no Django."""

from combat.dice.rolls import Amount, Roll, amount, roll

__all__ = ["Amount", "Roll", "amount", "roll"]
