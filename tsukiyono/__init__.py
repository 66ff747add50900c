"""The project, and what spans its apps: the command line, catalogue files, the starter."""
