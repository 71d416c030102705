"""Choosing the passages that the seats read, where folders hold more than the budget."""
