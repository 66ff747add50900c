"""A database backend."""
