import pg from "pg";
import { complain } from "../setup.js";

export const pool = new pg.Pool({ connectionString: process.env.DATABASE_URL });
pool.on("error", complain);
pool.on("connect", (db) => db.on("error", complain));

export async function transaction(steps) {
  const db = await pool.connect();
  try {
    await db.query("begin");
    const result = await steps(db);
    await db.query("commit");
    db.release();
    return result;
  } catch (error) {
    // Closing rolls back whatever did not commit.
    db.release(true);
    throw error;
  }
}
