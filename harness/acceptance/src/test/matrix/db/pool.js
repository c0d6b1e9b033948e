import pg from "pg";
import { complain } from "../setup.js";

export const pool = new pg.Pool({ connectionString: process.env.DATABASE_URL });
pool.on("error", complain);

export async function transaction(steps) {
  const db = await pool.connect();
  db.on("error", complain);
  try {
    await db.query("begin");
    const result = await steps(db);
    await db.query("commit");
    return result;
  } finally {
    // Closing rolls back whatever did not commit.
    db.release(true);
  }
}
