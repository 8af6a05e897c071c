import { mkdtempSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { Command, InvalidArgumentError, Option } from "commander";
import { compare } from "./compare.js";
import { createContenders } from "./contenders.js";
import { findInputs } from "./inputs.js";
import { runEntry } from "./processes.js";
import { type Cells, formatComparison, formatTable } from "./report.js";
import { ROWS } from "./rows.js";
import { scaleToHours } from "./scaling/hours.js";
import { scaleReading } from "./scaling/reading.js";

interface Flags {
  json?: boolean;
  only?: string[];
  rounds: number;
  upstream?: string;
  python: string;
  hours?: number;
  reading?: boolean;
  sizes?: boolean;
  garbage?: boolean;
}

function positive(text: string): number {
  if (!(Number(text) > 0)) throw new InvalidArgumentError("Give a number above 0.");
  return Number(text);
}

const program = new Command("pnpm bench")
  .description("Times ai4anim beside its peers, on one thread.")
  .option("--json", "print JSON")
  .addOption(new Option("--only <works...>", "time only these").choices([...new Set(ROWS.map((row) => row.work))]))
  .option("--rounds <n>", "turns for each contender", positive, 5)
  .addOption(new Option("--upstream <dir>", "a checkout of ai4animationpy").env("AI4ANIMATIONPY"))
  .addOption(new Option("--python <path>", "one that has PyTorch").env("PYTHON").default("python3"))
  .option("--hours <n>", "instead, convert and sample this much capture, and a tenth of it", positive)
  .option("--reading", "instead, read a short and a long file of each format")
  .option("--sizes", "instead, weigh what the demo downloads and what a game installs")
  .option("--garbage", "instead, step a character for an hour, and count what is collected");
const flags = program.parse().opts<Flags>();
const inputs = findInputs(flags);
const machine = `${cpus()[0].model.trim()}, ${cpus().length} cores, Node ${process.versions.node}`;

function print(json: object, ...texts: string[]): void {
  console.log(flags.json ? JSON.stringify({ machine, ...json }, null, 2) : [machine, ...texts].join("\n\n"));
}

function printTable(rows: readonly Cells[]): void {
  print({ rows }, formatTable(rows));
}

function printComparison(scratch: string): void {
  const rows = ROWS.filter((row) => flags.only?.includes(row.work) ?? true);
  const comparison = compare(rows, createContenders(inputs, scratch), {
    rounds: Math.ceil(flags.rounds),
    onTurn: (name, works, round) => console.error(`Round ${round}, ${name}: ${works.join(", ")}`),
  });
  const memory = inputs.bvh ? runEntry<number>("measure-memory", [inputs.bvh], ["--expose-gc"]) : null;
  const memoryText = `Bytes per joint and frame, with all modules: ${memory?.toFixed(1) ?? "no input file"} (target: at most 35)`;
  print({ ...comparison, bytesPerJointAndFrame: memory }, formatComparison(comparison), memoryText);
}

if (flags.hours && !inputs.capture) program.error("--hours needs the test data. Set SHARED_DIR to its folder.");
const scratch = mkdtempSync(join(tmpdir(), "ai4anim-bench-"));
try {
  if (flags.reading) printTable(scaleReading(scratch));
  else if (flags.sizes) printTable(await (await import("./sizes.js")).measureSizes(scratch));
  else if (flags.garbage) printTable([runEntry<Cells>("step-an-hour", [], ["--expose-gc"])]);
  else if (flags.hours && inputs.capture) printTable(await scaleToHours(inputs.capture, flags.hours, scratch));
  else printComparison(scratch);
} finally {
  rmSync(scratch, { recursive: true });
}
