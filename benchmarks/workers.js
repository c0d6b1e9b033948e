// Runs Ackcheck on the matrix's Node programs, which speak every broker.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));
export const brokers = ["kafka", "rabbitmq", "nats", "redis-streams", "bullmq", "sqs"];
export const programs = join(root, "harness/acceptance/src/test/matrix");

spawnSync("npm", ["ci"], { cwd: programs });
// The first call builds, which no figure should include.
spawnSync(join(root, "ackcheck"), ["--version"]);

/** @param {string} name */
export function placeholder(name) {
  return `\${${name}}`;
}

/**
 * @param {string} program
 * @param {string} broker
 * @param {string[]} traits
 */
export function target(program, broker, traits) {
  return {
    run: ["node", program, broker, "declared", ...traits],
    env: {
      BROKER_URL: placeholder("broker.url"),
      HTTP_URL: placeholder("http.url"),
      SCRATCH: placeholder("scratch"),
      QUEUE_URL: broker === "sqs" ? placeholder("queue.url") : "none",
      LEASE_MS: "60000",
    },
    broker: { type: broker, topology: { orders: {}, "orders-dlq": {} } },
    consumes: { from: "orders" },
    effects: { charge: { http: "POST /charges", "idempotency-key": "Idempotency-Key" } },
  };
}

/**
 * Runs the targets in the order given, under the names 000, 001 and so on.
 * @param {object[]} targets
 * @param {string[]} options
 * @param {Record<string, string>} env
 * @returns {{ results: { id: string, verdict: string, seconds: number }[], output: string, seconds: number }}
 */
export function run(targets, options, env = {}) {
  const folder = mkdtempSync(join(tmpdir(), "benchmark-"));
  try {
    for (const entry of readdirSync(programs)) symlinkSync(join(programs, entry), join(folder, entry));
    targets.forEach((keys, index) => {
      writeFileSync(join(folder, `${String(index).padStart(3, "0")}.ackcheck.yaml`), JSON.stringify(keys));
    });
    const began = performance.now();
    const ended = spawnSync(join(root, "ackcheck"), ["run", ...options], {
      cwd: folder,
      env: { ...process.env, ...env },
      encoding: "utf8",
      maxBuffer: 1 << 26,
    });
    const seconds = (performance.now() - began) / 1000;
    if (![0, 1, 3].includes(ended.status ?? -1)) throw new Error(`no verdict:\n${ended.stdout}${ended.stderr}`);
    const { results } = JSON.parse(readFileSync(join(folder, "ackcheck-results/results.json"), "utf8"));
    return { results, output: ended.stdout, seconds };
  } finally {
    rmSync(folder, { recursive: true });
  }
}
