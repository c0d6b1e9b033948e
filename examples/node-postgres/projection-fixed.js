import { followChanges } from "./changes.js";
import { pool } from "./servers.js";

// FIX: the change holds the whole row, so writing it twice is writing it once.
const UPSERT = "insert into order_totals values ($1, $2) on conflict (id) do update set cents = $2";

await followChanges(({ op, before, after }) =>
  op === "d"
    ? pool.query("delete from order_totals where id = $1", [before.id])
    : pool.query(UPSERT, [after.id, after.cents]),
);
