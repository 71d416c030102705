"""Joins specs, protocols, recordings, gates and outputs."""
