"""YAML to a validated Spec; settings; collection."""
