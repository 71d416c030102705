"""A file for each kind of turn."""
