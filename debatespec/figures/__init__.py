"""Numbers and their units as people write them, and the table's cells that are read from them."""
