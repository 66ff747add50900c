"""A catalogue, with ready-made PCs and scenarios, as one TOML file."""
