"""The shelf: what each game session showed, for those who were shown it."""
