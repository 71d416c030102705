"""Matching a spec to its recording, and answering its turns from there."""
