"""What players ask of the GM in an intersession, and the GM's word on it."""
