"""The server, its limits, backups, start-up and chores."""
