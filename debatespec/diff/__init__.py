"""What `diff` shows: the specs replayed at a git revision and now, and what differs between them."""
