"""What every output says about a result, worded once."""
