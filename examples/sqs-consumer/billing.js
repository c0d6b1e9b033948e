/** @typedef {{ orderId: string }} Order */

const paymentsUrl = env("PAYMENTS_URL");

/** @param {string} name */
export function env(name) {
  const value = process.env[name];
  if (!value) throw new Error(`${name} is not set`);
  return value;
}

/**
 * @param {string | undefined} body
 * @returns {Order}
 */
export function parseOrder(body) {
  const order = JSON.parse(String(body));
  if (typeof order?.orderId !== "string") throw new Error("the message has no orderId");
  return order;
}

/**
 * The provider drops a charge whose idempotency key it has already seen.
 * @param {Order} order
 * @param {string} idempotencyKey
 */
export async function charge(order, idempotencyKey) {
  const response = await fetch(`${paymentsUrl}/charges`, {
    method: "POST",
    headers: { "Content-Type": "application/json", "Idempotency-Key": idempotencyKey },
    body: JSON.stringify(order),
  });
  await response.arrayBuffer();
  if (!response.ok) throw new Error(`the charge failed with status ${response.status}`);
}
