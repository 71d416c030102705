"""The files that the seats read, as text."""
