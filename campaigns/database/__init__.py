"""Locks, snapshots, and what spares the database work."""
