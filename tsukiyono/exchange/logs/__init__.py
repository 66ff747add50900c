"""Reading the journal afterwards: search, exports, the recap and the book."""
