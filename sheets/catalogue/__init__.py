"""The campaign's items and settings, and what every kind of entry shares."""
