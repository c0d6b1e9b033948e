const PROVIDER = process.env.PROVIDER_URL ?? "https://pay.example.com/v2";
let session;

export async function call(path, { method, body, headers }) {
  session ??= (await (await fetch(`${PROVIDER}/sessions`, { method: "POST" })).json()).secret;
  const response = await fetch(PROVIDER + path, { method, body, headers: { ...headers, Authorization: session } });
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return response.json();
}
