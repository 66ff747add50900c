"""A character's course, its sheet and history, and the party."""
