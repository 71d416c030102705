"""What a run prints: for a terminal, GitHub Actions and JUnit."""
