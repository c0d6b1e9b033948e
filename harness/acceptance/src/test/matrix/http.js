// Not fetch, which takes longer to load than most of these programs, and whose pool is quadratic under thousands of calls.
import { once } from "node:events";
import { text } from "node:stream/consumers";

const { request } = await import(process.env.HTTP_URL?.startsWith("https") ? "node:https" : "node:http");

/** Calls the stand-in, and gives the status once the whole answer has come. */
export async function call(method, path, body, options = {}) {
  const sent = request(process.env.HTTP_URL + path, { method, ...options }).end(body);
  // A connection may still break after the answer has begun, which the answer then reports.
  sent.on("error", () => {});
  const [answer] = await once(sent, "response");
  await text(answer);
  return answer.statusCode;
}
