// Times all oracles on one consumer against the first release, which played one trial at a time.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { placeholder, programs, root, target } from "./workers.js";

const FIRST_RELEASE = "2bb991d";
const work = mkdtempSync(join(tmpdir(), "benchmark-"));

/** @param {string} broker */
function node(broker) {
  const keys = target(join(programs, "worker.js"), broker, []);
  return { ...keys, env: { ...keys.env, LEASE_MS: "30000" } };
}

const charge = { http: "POST /charges", "idempotency-key": "Idempotency-Key" };
/** @type {Record<string, object>} */
const consumers = {
  "node-rabbitmq": node("rabbitmq"),
  "node-kafka": node("kafka"),
  "spring-rabbitmq": {
    java: { project: join(root, "harness/acceptance/src/test/reactor"), module: "worker", main: "shop.Worker" },
    broker: { type: "rabbitmq" },
    consumes: { from: "orders" },
    effects: { charge: { log: `charged *${placeholder("id")}` } },
  },
  "spring-kafka": {
    java: {
      project: join(root, "examples/spring-kafka"),
      main: "example.Billing",
      args: "--spring.profiles.active=fixed",
    },
    env: { PAYMENTS_URL: placeholder("http.url") },
    broker: { type: "kafka" },
    consumes: { from: "orders", "dead-letter": "orders-dlt", message: { body: `{"orderId": "${placeholder("id")}"}` } },
    effects: { charge },
  },
};

/**
 * The launcher becomes the JVM, so its peak of resident memory is Ackcheck's own.
 * @param {string} checkout
 * @param {string[]} options
 */
async function time(checkout, options) {
  const began = performance.now();
  const run = spawn(join(checkout, "ackcheck"), ["run", "--provider=local", "--verbose", ...options], {
    cwd: work,
    stdio: ["ignore", "pipe", "inherit"],
  });
  const output = text(run.stdout);
  let megabytes = 0;
  const watch = setInterval(() => {
    const peak = /VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${run.pid}/status`, "utf8"));
    megabytes = Math.max(megabytes, Math.round(Number(peak?.[1] ?? 0) / 1024));
  }, 500);
  const [code] = await once(run, "exit");
  clearInterval(watch);
  if (![0, 1, 3].includes(code)) throw new Error(`${checkout} exited with ${code}`);
  /** @type {{ verdict: string, plays: { seconds: number }[] }[]} */
  const results = JSON.parse(readFileSync(join(work, "ackcheck-results/results.json"), "utf8")).results;
  return {
    seconds: (performance.now() - began) / 1000,
    longest: Math.max(...results.flatMap(({ plays }) => plays.map((play) => play.seconds))),
    verdicts: results.map(({ verdict }) => verdict[0]).join(""),
    megabytes,
    profile: /in all: .*/.exec(await output)?.[0],
  };
}

try {
  const old = join(work, ".release");
  execFileSync("git", ["clone", "-q", root, old]);
  execFileSync("git", ["checkout", "-q", FIRST_RELEASE], { cwd: old });
  execFileSync(join(old, "ackcheck"), ["--version"]);
  for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(consumers)) {
    writeFileSync(join(work, "ackcheck.yaml"), JSON.stringify({ name, ...consumers[name] }));
    const before = await time(old, []);
    console.log(`${name} at ${FIRST_RELEASE}: ${before.seconds.toFixed(0)} s, ${before.verdicts}\n  ${before.profile}`);
    for (const options of [["--quick"], []]) {
      const { seconds, longest, verdicts, megabytes, profile } = await time(root, options);
      console.log(
        `${name} ${options[0] ?? "with defaults"}: ${seconds.toFixed(0)} s, ${verdicts}, ${(seconds / before.seconds).toFixed(2)} of that,`,
        `${(seconds / longest).toFixed(2)} of the longest play, ${megabytes} MB\n  ${profile}`,
      );
    }
  }
} finally {
  rmSync(work, { recursive: true });
}
