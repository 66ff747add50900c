"""The ledger, and the GM's awards."""
