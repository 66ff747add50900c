"""The catalogue, characters and their sheets, XP, and the intersession."""
