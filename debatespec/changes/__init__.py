"""What differs between two results of a debate, and the files of a git revision."""
