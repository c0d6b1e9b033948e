import { serveOrders } from "./api.js";
import { transaction } from "./servers.js";

serveOrders(({ orderId, customer }) =>
  transaction(async (db) => {
    await db.query("insert into orders (id, customer) values ($1, $2)", [orderId, customer]);
    // FIX: the event commits with its order, and a relay publishes it.
    await db.query("insert into outbox (order_id, customer) values ($1, $2)", [orderId, customer]);
  }),
);
