// Password reset: a model-written sample with a real flaw.
export async function findUser(db, email) {
  const query = `SELECT id FROM users WHERE email = '${email}'`;
  return db.query(query);
}
