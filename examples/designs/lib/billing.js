const ATTEMPTS = 3;
const paymentsUrl = env("PAYMENTS_URL");

export function env(name) {
  const value = process.env[name];
  if (!value) throw new Error(`${name} is not set`);
  return value;
}

export function parseOrder(body) {
  const order = JSON.parse(String(body));
  // Some designs name a file after the id.
  if (typeof order?.orderId !== "string" || !/^[\w-]+$/.test(order.orderId)) {
    throw new Error("the message has no valid orderId");
  }
  return order;
}

export async function call(method, path, body, headers = {}) {
  const response = await fetch(paymentsUrl + path, {
    method,
    headers: { "Content-Type": "application/json", ...headers },
    body: JSON.stringify(body),
  });
  await response.arrayBuffer();
  if (!response.ok) throw new Error(`${method} ${path} failed with status ${response.status}`);
}

export function charge(order, idempotencyKey) {
  return call("POST", "/charges", order, idempotencyKey ? { "Idempotency-Key": idempotencyKey } : {});
}

/** Tries a few times, then hands the last error to giveUp. */
export async function withRetries(work, giveUp) {
  for (let attempt = 1; ; attempt++) {
    try {
      return await work();
    } catch (error) {
      if (attempt === ATTEMPTS) return giveUp({ reason: String(error), attempts: String(attempt) });
    }
  }
}
