// Times V292 on ten targets one at a time, on the same ten overlapped, and on a hundred overlapped.
import { run, target } from "./workers.js";

const broker = process.argv[2] ?? "rabbitmq";
const JOBS = 5;

/**
 * @param {number} count
 * @param {number} jobs
 */
function suite(count, jobs) {
  const broken = (/** @type {number} */ index) => index % 2 === 0;
  const targets = Array.from({ length: count }, (_, i) => target("worker.js", broker, broken(i) ? ["no-key"] : []));
  const { results, seconds } = run(targets, ["--oracle", "V292", "--quick", "--jobs", String(jobs)]);
  const right = results.filter(
    ({ id, verdict }) => verdict === (broken(Number.parseInt(id, 10)) ? "CONFIRMED" : "REFUTED"),
  );
  console.log(`${count} targets, ${jobs} at once: ${seconds.toFixed(1)} s, ${right.length} verdicts right`);
  return seconds;
}

const serial = suite(10, 1);
const overlapped = suite(10, JOBS);
console.log(`overlapped against serial: ${(overlapped / serial).toFixed(2)}`);
console.log(`a hundred against ten: ${(suite(100, JOBS) / overlapped).toFixed(1)}`);
