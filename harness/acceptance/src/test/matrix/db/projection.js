// A projection of Debezium's changes. With no traits it is right on V302.
import { has, loadClient } from "../setup.js";
import { pool } from "./pool.js";

const upsert = `insert into totals values ($1, $2) on conflict (id) do update set cents = $2${has("adds") ? " + totals.cents" : ""}`;

await (await loadClient()).consume(async ({ body }) => {
  const change = JSON.parse(body);
  if (change === null && !has("chokes")) return;
  if (change.op !== "d") await pool.query(upsert, [change.after.id, change.after.cents]);
  else if (!has("keeps")) await pool.query("delete from totals where id = $1", [change.before.id]);
});
