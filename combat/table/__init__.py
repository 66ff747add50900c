"""The running game session: its count, its figures and its scenes."""
