"""Joins specs, protocols, recordings, gates and outputs. The command line and the pytest plugin are thin over it."""
