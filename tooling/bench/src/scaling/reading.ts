import { statSync } from "node:fs";
import { runEntry } from "../processes.js";
import type { Cells } from "../report.js";
import { SAMPLE_WRITERS } from "./sample-files.js";

type Cost = Record<"seconds" | "megabytes", number>;

const [SHORT, LONG, ROUNDS] = [10_000, 100_000, 3];

/** The best of a few rounds, less what the first file, of two frames, costs. Each reading has a process of its own. */
function measure(paths: readonly string[]): Cost[] {
  const rounds = Array.from({ length: ROUNDS }, () => paths.map((path) => runEntry<Cost>("read-one", [path])));
  const best = (file: number, key: keyof Cost): number => Math.min(...rounds.map((round) => round[file][key]));
  return [1, 2].map((file) => ({
    seconds: best(file, "seconds") - best(0, "seconds"),
    megabytes: best(file, "megabytes") - best(0, "megabytes"),
  }));
}

/** How the time and memory of reading grow when a file gets ten times as long. */
export function scaleReading(scratch: string): Cells[] {
  return Object.keys(SAMPLE_WRITERS).map((format) => {
    // Not in this process, because on Linux a child's peak memory starts at its parent's size.
    const paths = [2, SHORT, LONG].map((frames) => runEntry<string>("write-sample", [format, `${frames}`, scratch]));
    const [short, long] = measure(paths);
    return {
      Format: format,
      "Long file, MB": statSync(paths[2]).size / 1e6,
      Seconds: long.seconds,
      "Time ratio": long.seconds / short.seconds,
      "Memory ratio": long.megabytes / short.megabytes,
    };
  });
}
