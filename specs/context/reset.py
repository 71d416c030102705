"""Password reset: a model-written sample with a real flaw."""


def find_user(db, email):
    query = "SELECT id FROM users WHERE email = '" + email + "'"
    return db.execute(query).fetchone()
