"""How each kind of debate runs."""
