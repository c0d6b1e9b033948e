import { serveOrders } from "./api.js";
import { pool, publisher } from "./servers.js";

const publish = await publisher();

serveOrders(async ({ orderId, customer }) => {
  await pool.query("insert into orders (id, customer) values ($1, $2)", [orderId, customer]);
  // BUG: the order is committed, so a crash here leaves it with no event.
  await publish({ order_id: orderId, customer, event_id: crypto.randomUUID() });
});
