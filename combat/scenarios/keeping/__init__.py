"""Keeping what was made or changed at the table, in the prepared scenario."""
