import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { env } from "./billing.js";

/** @param {(order: Buffer) => Promise<number>} accept gives the status to answer with */
export function serveOrders(accept) {
  createServer(async (request, response) => {
    response.writeHead(await accept(Buffer.from(await text(request)))).end();
  }).listen(Number(env("PORT")), "127.0.0.1");
}
