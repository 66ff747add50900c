"""The map of outlines. `ranks` and `layout` are pure; `drawing` says what the template shows."""
