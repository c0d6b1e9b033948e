import { createPool } from "mysql2/promise";
import { has } from "../setup.js";

const pool = createPool({ uri: process.env.DATABASE_URL, ssl: has("tls") ? {} : undefined });
const first = async (rows) => (await rows)[0][0];

const on = (db) => ({
  reserve: async (id) => (await db.execute("insert ignore into inbox values (?)", [id]))[0].affectedRows > 0,
  seen: (id) => first(db.query("select 1 from inbox where id = ?", [id])),
  book: (id) => db.execute("insert into `ledger` (order_id) values (?)", [id]),
  add: (id) => db.query("insert into accounts values (?, 100) on duplicate key update cents = cents + 100", [id]),
  set: (id, cents, guarded) =>
    db.query(
      `insert into accounts values (?, ?) on duplicate key update cents = ${guarded ? "greatest(cents, ?)" : "?"}`,
      [id, cents, cents],
    ),
  order: (id) => db.execute("insert into orders values (?)", [id]),
  store: (body) => db.execute("insert into outbox (body) values (?)", [body]),
  next: () => first(db.query("select * from outbox where not sent order by seq limit 1")),
  mark: (row) => db.execute("update outbox set sent = true where seq = ?", [row.seq]),
});

export const plain = on(pool);

export async function transaction(steps) {
  const db = await pool.getConnection();
  try {
    await db.beginTransaction();
    const result = await steps(on(db));
    await db.commit();
    return result;
  } catch (error) {
    await db.rollback();
    throw error;
  } finally {
    db.release();
  }
}

/** The lock lasts as long as its connection, and its name is the same in every trial. */
export async function becomeLeader() {
  const db = await pool.getConnection();
  while (!(await first(db.query("select get_lock('relay', 1) as mine"))).mine);
}
