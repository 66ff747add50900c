"""Spending XP and marks between game sessions: the basket and its confirm."""
