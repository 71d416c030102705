"""Which files a run writes, and where."""
