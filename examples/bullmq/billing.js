/** @typedef {{ orderId: string, renderMs?: number }} Order */

const paymentsUrl = env("PAYMENTS_URL");

/** @param {string} name */
export function env(name) {
  const value = process.env[name];
  if (!value) throw new Error(`${name} is not set`);
  return value;
}

/**
 * The provider drops a charge whose idempotency key it has already seen.
 * @param {Order} order
 * @param {string} [idempotencyKey]
 */
export async function charge(order, idempotencyKey) {
  if (typeof order?.orderId !== "string") throw new Error("the job has no orderId");
  const response = await fetch(`${paymentsUrl}/charges`, {
    method: "POST",
    headers: { "Content-Type": "application/json", ...(idempotencyKey && { "Idempotency-Key": idempotencyKey }) },
    body: JSON.stringify(order),
  });
  await response.arrayBuffer();
  if (!response.ok) throw new Error(`the charge failed with status ${response.status}`);
}
