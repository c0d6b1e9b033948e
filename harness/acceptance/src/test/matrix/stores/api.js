// An order API for MySQL and MongoDB. With no traits it writes to the outbox.
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { complain, has, loadClient } from "../setup.js";
import { transaction } from "./store.js";

const publish = has("commits-first") ? await (await loadClient()).producer() : undefined;

createServer(async (request, response) => {
  try {
    const order = await json(request);
    const event = JSON.stringify({ ...order, eventId: crypto.randomUUID() });
    await transaction(async (db) => {
      await db.order(order.id);
      if (!publish) await db.store(event);
    });
    await publish?.("orders", event);
    response.writeHead(201).end();
  } catch (error) {
    complain(error);
    response.writeHead(500).end();
  }
}).listen(Number(process.env.PORT), "127.0.0.1");
