"""Pure functions that count and score."""
