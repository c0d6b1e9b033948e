// Times V292's lost-ack play on a warm Kafka, with fast-forward and in real time, and prints the ratio.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));
const target = process.argv[2] ?? join(root, "examples/kafka-java/duplicate-broken.ackcheck.yaml");

/**
 * The control run comes first, so the play's own time includes no broker start.
 * @param {string[]} flags
 * @returns {{ verdict: string, seconds: number }}
 */
function lostAck(flags) {
  const out = mkdtempSync(join(tmpdir(), "lost-ack-"));
  try {
    const args = ["run", target, "--oracle", "V292", "--quick", "--out", out, ...flags];
    const run = spawnSync(join(root, "ackcheck"), args, { encoding: "utf8" });
    if (run.status !== 0 && run.status !== 1) throw new Error(`no verdict:\n${run.stdout}${run.stderr}`);
    const [result] = JSON.parse(readFileSync(join(out, "results.json"), "utf8")).results;
    return result.plays.find((/** @type {{ play: string }} */ { play }) => play === "lost-ack");
  } finally {
    rmSync(out, { recursive: true });
  }
}

const fast = lostAck([]);
const real = lostAck(["--real-time"]);
console.log(`fast-forward  ${fast.seconds.toFixed(1)} s  ${fast.verdict}`);
console.log(`real time     ${real.seconds.toFixed(1)} s  ${real.verdict}`);
console.log(`ratio         ${(fast.seconds / real.seconds).toFixed(2)}`);
