"""The project around a spec: its root, its settings and its personas."""
