// Sets `ackcheck scan` on a million lines against a bare parse of them on one thread.
import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));
// Real code that mostly has nothing to do with queues, as most of a company's has not.
const SOURCES = ["org.hibernate.orm:hibernate-core:7.1.0.Final", "com.google.guava:guava:33.4.8-jre"];

/**
 * @param {string[]} command
 * @returns {{ seconds: number, megabytes: number, output: string }}
 */
function measured(command) {
  const began = performance.now();
  const { stdout, stderr, status } = spawnSync("/usr/bin/time", ["-f", "%M", ...command], { encoding: "utf8" });
  if (status === null || status > 1) throw new Error(`${command[0]} failed: ${stderr}`);
  const kilobytes = Number(stderr.trim().split("\n").at(-1));
  return { seconds: (performance.now() - began) / 1000, megabytes: kilobytes / 1024, output: stdout };
}

const folder = mkdtempSync(join(tmpdir(), "ackcheck-benchmark-"));
try {
  const corpus = join(folder, "corpus");
  for (const [index, artifact] of SOURCES.entries()) {
    const into = `-DoutputDirectory=${join(corpus, `library-${index}/src/main/java`)}`;
    execFileSync(
      "mvn",
      [
        "-B",
        "-q",
        "-N",
        "dependency:unpack",
        `-Dartifact=${artifact}:jar:sources`,
        into,
        `-DmarkersDirectory=${folder}`,
      ],
      { cwd: root },
    );
  }
  cpSync(join(root, "examples"), join(corpus, "services"), {
    recursive: true,
    filter: (path) => !/\/(node_modules|target|\.venv)$/.test(path),
  });
  execFileSync(join(root, "ackcheck"), ["--version"]);

  const classPath = readFileSync(join(root, "harness/cli/target/classpath"), "utf8");
  const parse = measured(["java", "-cp", classPath, join(root, "benchmarks/BareParse.java"), corpus]);
  const scan = measured([join(root, "ackcheck"), "scan", corpus, "--out", join(folder, "results")]);

  const [lines, parseSeconds] = parse.output.trim().split(" ").map(Number);
  console.log(scan.output.match(/^\d+ candidates? from .*/m)?.[0]);
  console.log("| Lines | Bare parse | Scan | Ratio | Peak memory |\n| --- | --- | --- | --- | --- |");
  const ratio = (scan.seconds / Number(parseSeconds)).toFixed(2);
  console.log(
    `| ${lines} | ${parseSeconds} s | ${scan.seconds.toFixed(1)} s | ${ratio} | ${scan.megabytes.toFixed(0)} MB |`,
  );
} finally {
  rmSync(folder, { recursive: true });
}
