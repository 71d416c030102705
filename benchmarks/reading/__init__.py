"""How well real documents are read, by agreements that people labelled."""
