"""Accounts, campaigns and their members, the journal, and the socket that keeps pages live."""
