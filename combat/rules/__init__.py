"""Turns, counts and scenes. Pure Python: no Django and no I/O."""
