"""Totals that code works out: formulas, where their result turns, and what a changed number changes."""
