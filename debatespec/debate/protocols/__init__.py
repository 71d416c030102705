"""A file for each protocol, which lists its stages."""
