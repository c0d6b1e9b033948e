export async function call(path, options) {
  const response = await fetch(process.env.PAYMENTS_URL + path, options);
  if (!response.ok) throw new Error(`${path}: status ${response.status}`);
  return response.json();
}

export function charge(id, headers = {}, timeout = 30_000) {
  const body = JSON.stringify({ id });
  return call("/charges", { method: "POST", headers, body, signal: AbortSignal.timeout(timeout) });
}

export const keyOf = (id) => ({ "Idempotency-Key": id });
