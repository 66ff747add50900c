"""Changing a sheet by hand, one part at a time."""
