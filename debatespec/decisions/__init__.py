"""What people decided: standing, edits, and the log of a team's decisions."""
