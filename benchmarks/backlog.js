// Times V299 with 100,000 messages on each broker, and with a million on Kafka, all with Ackcheck in a 512 MB heap.
import { brokers, run, target } from "./workers.js";

/**
 * The control run comes first, so the play's own time includes no broker start.
 * @param {string} broker
 * @param {number} backlog
 * @param {string[]} traits
 */
function weigh(broker, backlog, traits) {
  const keys = { ...target("flow.js", broker, traits), limits: { backlog } };
  const [{ verdict, seconds }] = run([keys], ["--oracle", "V299", "--quick"], { JDK_JAVA_OPTIONS: "-Xmx512m" }).results;
  const label = `${broker} ${traits.join(" ")}`.padEnd(22);
  console.log(`${label}${String(backlog).padStart(8)}${seconds.toFixed(1).padStart(7)} s  ${verdict}`);
  return seconds;
}

const traits = process.argv.includes("--floods") ? ["floods"] : [];
for (const broker of brokers) {
  const usual = weigh(broker, 100_000, traits);
  if (broker === "kafka" && traits.length === 0) {
    console.log(`a million takes ${(weigh(broker, 1_000_000, []) / usual).toFixed(1)} times as long`);
  }
}
