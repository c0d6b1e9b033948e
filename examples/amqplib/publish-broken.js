import { serveOrders } from "./api.js";
import { channel } from "./rabbit.js";

await channel.assertQueue("orders");

serveOrders(async (order) => {
  // BUG: this only writes to a socket, and the caller is told that the order is placed.
  channel.sendToQueue("orders", order, { persistent: true });
  return 201;
});
