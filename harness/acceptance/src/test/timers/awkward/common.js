import { createServer } from "node:http";
import { json } from "node:stream/consumers";

/** The first argument picks a program, and the second its variant. */
export const [program, variant] = process.argv.slice(2);

export async function post(path, order, key, timeout = 30_000) {
  const response = await fetch(process.env.PAYMENTS_URL + path, {
    method: "POST",
    headers: key ? { "Idempotency-Key": key } : {},
    body: JSON.stringify(order),
    signal: AbortSignal.timeout(timeout),
  });
  await response.text();
  if (!response.ok) throw Object.assign(new Error(`${path}: status ${response.status}`), { status: response.status });
}

/** Answers each request with the status that `place` gives for its order. */
export function serve(place) {
  createServer(async (request, response) => {
    try {
      response.statusCode = await place(await json(request));
    } catch (error) {
      console.error(error);
      response.statusCode = 500;
    }
    response.end();
  }).listen(Number(process.env.PORT), "127.0.0.1");
}
