"""Where a decision goes once it stands."""
