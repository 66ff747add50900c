"""A new campaign, with the starter content or as a demo."""
