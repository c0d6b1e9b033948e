import { setTimeout as delay } from "node:timers/promises";
import { MongoClient } from "mongodb";

const client = await MongoClient.connect(process.env.DATABASE_URL, { retryWrites: !process.argv.includes("no-retry") });
// Its name is fixed in code, as it often is.
const db = client.db("shop");
const [inbox, ledger, accounts, orders, outbox] = ["inbox", "ledger", "accounts", "orders", "outbox"].map((name) =>
  db.collection(name),
);

const on = (session) => ({
  reserve: async (_id) => (await inbox.updateOne({ _id }, { $set: {} }, { session, upsert: true })).upsertedCount > 0,
  seen: (_id) => inbox.findOne({ _id }, { session }),
  book: (id) => ledger.insertOne({ order: { id } }, { session }),
  add: (_id) => accounts.updateOne({ _id }, { $inc: { cents: 100 } }, { session, upsert: true }),
  set: (_id, cents, guarded) =>
    accounts.findOneAndUpdate({ _id }, { [guarded ? "$max" : "$set"]: { cents } }, { session, upsert: true }),
  order: (_id) => orders.insertOne({ _id }, { session }),
  store: (body) => outbox.insertOne({ body, sent: false, at: new Date() }, { session }),
  next: () => outbox.findOne({ sent: false }, { sort: { at: 1 } }),
  mark: ({ _id }) => outbox.updateOne({ _id }, { $set: { sent: true } }),
});

export const plain = on(undefined);

export const transaction = (steps) =>
  client.withSession((session) => session.withTransaction(() => steps(on(session))));

const alive = (pid) => {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
};

/** All relays are on one machine, so a leader is known by its process. */
export async function becomeLeader() {
  const leaders = db.collection("leaders");
  for (;;) {
    const { pid } = await leaders.findOne({ _id: "relay" });
    if (
      !(pid && alive(pid)) &&
      (await leaders.updateOne({ _id: "relay", pid }, { $set: { pid: process.pid } })).modifiedCount
    )
      return;
    await delay(200);
  }
}
