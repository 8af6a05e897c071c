// How the time and memory of reading grow when a file gets ten times as long. Each reading has a process of its own.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { SAMPLE_WRITERS } from "./sample-files.js";

const [SHORT, LONG, ROUNDS] = [10_000, 100_000, 3];

/** @type {(script: string, ...words: string[]) => string} */
const run = (script, ...words) =>
  execFileSync(process.execPath, [fileURLToPath(new URL(script, import.meta.url)), ...words], { encoding: "utf8" });

/**
 * The best of a few rounds, less what a file of two frames costs.
 * @param {string[]} paths
 * @returns {{ seconds: number, megabytes: number }[]}
 */
function measure(paths) {
  const rounds = Array.from({ length: ROUNDS }, () => paths.map((path) => JSON.parse(run("read-one.js", path))));
  /** @type {(file: number, key: string) => number} */
  const best = (file, key) => Math.min(...rounds.map((round) => round[file][key]));
  return [1, 2].map((file) => ({
    seconds: best(file, "seconds") - best(0, "seconds"),
    megabytes: best(file, "megabytes") - best(0, "megabytes"),
  }));
}

const folder = mkdtempSync(join(tmpdir(), "ai4anim-bench-"));
try {
  const rows = [];
  for (const format of Object.keys(SAMPLE_WRITERS)) {
    // Not in this process, because on Linux a child's peak memory starts at its parent's size.
    const paths = [2, SHORT, LONG].map((frames) => run("write-sample.js", format, `${frames}`, folder));
    const [short, long] = measure(paths);
    rows.push({
      format,
      "long file, MB": Math.round(statSync(paths[2]).size / 1e6),
      seconds: Number(long.seconds.toFixed(2)),
      "time ratio": Number((long.seconds / short.seconds).toFixed(1)),
      "memory ratio": Number((long.megabytes / short.megabytes).toFixed(1)),
    });
  }
  console.table(rows);
} finally {
  rmSync(folder, { recursive: true });
}
