"""The steps that make a character."""
