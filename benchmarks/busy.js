// Runs the V305 and V309 examples many times while other processes keep every core busy, and counts the verdicts.
import { spawn, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));
const rounds = Number(process.argv[2] ?? 30);
const work = mkdtempSync(join(tmpdir(), "busy-"));
const PAIRS = {
  V305: ["axios-retry/backoff", "resilience4j/backoff"],
  V309: ["grpc-java/deadline", "jdk-http-client/deadline"],
};
const TWINS = { broken: "CONFIRMED", fixed: "REFUTED" };

/**
 * @param {string} oracle
 * @param {string[]} targets
 * @param {string} out
 * @returns {{ target: string, verdict: string }[]}
 */
function run(oracle, targets, out) {
  const args = ["run", ...targets, "--oracle", oracle, "--quick", "--jobs", "6", "--out", join(work, out)];
  const ended = spawnSync(join(root, "ackcheck"), args, { encoding: "utf8", maxBuffer: 1 << 26 });
  if (![0, 1, 3].includes(ended.status ?? -1)) throw new Error(`no verdicts:\n${ended.stdout}${ended.stderr}`);
  return JSON.parse(readFileSync(join(work, out, "results.json"), "utf8")).results;
}

/**
 * Gives the example a target file for each round, beside links to what it has built.
 * @param {string} oracle
 * @param {string} pair
 */
function multiply(oracle, pair) {
  const [project, name] = pair.split("/");
  const source = join(root, "examples", project);
  const copy = join(work, oracle, project);
  run(oracle, [join(source, `${name}-broken.ackcheck.yaml`)], "built");
  mkdirSync(copy, { recursive: true });
  for (const entry of readdirSync(source)) {
    if (!entry.endsWith(".yaml")) symlinkSync(join(source, entry), join(copy, entry));
  }
  for (const twin of Object.keys(TWINS)) {
    const text = readFileSync(join(source, `${name}-${twin}.ackcheck.yaml`), "utf8").replace(/^(name|build):.*/gm, "");
    for (let round = 1; round <= rounds; round++) {
      writeFileSync(join(copy, `${round}-${project}-${twin}.ackcheck.yaml`), text);
    }
  }
}

for (const [oracle, pairs] of Object.entries(PAIRS)) for (const pair of pairs) multiply(oracle, pair);

// Each spins until its parent has gone.
const SPIN = `while (process.ppid === ${process.pid});`;
for (let core = 0; core < availableParallelism(); core++) {
  spawn(process.execPath, ["-e", SPIN], { stdio: "ignore" }).unref();
}

for (const oracle of Object.keys(PAIRS)) {
  const results = run(oracle, [join(work, oracle)], `${oracle}-results`);
  const right = results.filter(
    ({ target, verdict }) => verdict === TWINS[target.endsWith("fixed") ? "fixed" : "broken"],
  );
  const open = results.filter(({ verdict }) => verdict === "INCONCLUSIVE");
  const wrong = results.length - right.length - open.length;
  console.log(`${oracle}  ${right.length} right  ${open.length} inconclusive  ${wrong} wrong`);
}
console.log(`The histories are in ${work}`);
