// Sets each warm play of V291 and V292 against what it cannot avoid: the target's starts, and limits.settle.
// The target's own work is left out of that floor, so each ratio errs on the high side.
import { brokers, run, target } from "./workers.js";

const SETTLE_SECONDS = 1;
const SECOND_TARGET = /^ {2}001: (V\d+ \S+): ([\d.]+) s \((.*starts ([\d.]+).*)\)$/gm;

for (const broker of process.argv.length > 2 ? process.argv.slice(2) : brokers) {
  const fixed = target("worker.js", broker, []);
  const { output } = run([fixed, fixed], ["--oracle", "V291,V292", "--verbose"]);
  for (const [, play, seconds, phases, starts] of output.matchAll(SECOND_TARGET)) {
    const ratio = Number(seconds) / (Number(starts) + SETTLE_SECONDS);
    console.log(`${broker.padEnd(15)}${play.padEnd(22)}${ratio.toFixed(2)}  ${seconds} s: ${phases}`);
  }
}
