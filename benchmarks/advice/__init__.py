"""Whether a debate advises better than its model asked once, on decisions that have one right answer."""
