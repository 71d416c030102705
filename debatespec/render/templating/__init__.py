"""Running a Jinja template, with what it inserts kept apart from its markup."""
