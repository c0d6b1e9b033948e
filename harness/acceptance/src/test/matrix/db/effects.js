// What billing.js does for an order: by default, a row in the ledger.
import { appendFileSync, readFileSync } from "node:fs";
import { call } from "../http.js";
import { has } from "../setup.js";

const file = `${process.env.TMPDIR}/archive`;
const balance = "insert into accounts values ($1, 100) on conflict (id) do update set cents = 100";

async function mail(order) {
  const { createTransport } = await import("nodemailer");
  await createTransport({
    host: "127.0.0.1",
    port: Number(process.env.SMTP_PORT),
    auth: { user: "shop", pass: "any" },
    requireTLS: has("tls"),
  }).sendMail({
    from: "shop@example.org",
    to: "Buyer@example.com",
    subject: "Your receipt",
    text: `Thank you for order ${order.id}.`,
    html: "<p>Thank you.</p>",
    textEncoding: "base64",
    encoding: "base64",
  });
}

export async function apply(db, order) {
  if (has("adds")) return db.query(`${balance} + accounts.cents`, [order.customer]);
  if (has("sets")) return db.query(balance, [order.customer]);
  if (has("mails")) return mail(order);
  if (has("pings")) return call("POST", "/pings");
  if (has("archives")) {
    appendFileSync(file, "");
    return (has("once") && readFileSync(file, "utf8").includes(order.id)) || appendFileSync(file, `${order.id}\n`);
  }
  return db.query("insert into ledger values ($1)", [has("nameless") ? "someone" : order.id]);
}
