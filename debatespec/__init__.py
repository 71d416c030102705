"""pytest for decisions."""
