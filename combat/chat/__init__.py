"""Chat: speaking, typed dice, and the values of a sheet by name."""
