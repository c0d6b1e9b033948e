import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { call } from "../http.js";
import { complain, has } from "../setup.js";

/** There is no queue to publish to. A message that is given up goes back to its sender, or to a service that keeps it. */
export async function producer() {
  return async (queue, body) => {
    if (!has("parks")) throw new Error("given up");
    await call("POST", `/${queue}`, body);
  };
}

export const receiver = (unwrap) => async (handle) => {
  const server = createServer(async (request, response) => {
    const answer = (status) => void (response.headersSent || response.writeHead(status).end());
    try {
      await handle({ body: unwrap(await text(request)), ack: () => answer(204), fail: () => answer(500), renew() {} });
    } catch (error) {
      complain(error);
      answer(500);
    }
  }).listen(Number(process.env.PORT), "127.0.0.1");
  return () => new Promise((closed) => server.close(closed));
};
