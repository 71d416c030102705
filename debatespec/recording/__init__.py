"""Fingerprints, cassettes and journals."""
