"""Calling models: the makers, their wire formats, retries, pacing, caching and prices."""
