"""The speed targets, each measured as a ratio within one run against a synthetic stand-in on loopback."""
