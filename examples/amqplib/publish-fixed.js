import { setTimeout as delay } from "node:timers/promises";
import { serveOrders } from "./api.js";
import { channel } from "./rabbit.js";

await channel.assertQueue("orders");

serveOrders(async (order) => {
  channel.sendToQueue("orders", order, { persistent: true });
  // FIX: success waits for the broker's confirm, and a timeout says that the outcome is unknown.
  return Promise.race([channel.waitForConfirms().then(() => 201), delay(3000, 504)]);
});
