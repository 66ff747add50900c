"""A whole campaign as one zip file, to keep or to import on another server."""
