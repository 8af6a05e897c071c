import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

/** Runs a program to its end, and returns what it printed. A failure throws the last line of its errors. */
export function runProgram(command: string, words: readonly string[], variables: Record<string, string> = {}): string {
  const { status, stdout, stderr, error } = spawnSync(command, words, {
    encoding: "utf8",
    env: { ...process.env, ...variables },
  });
  if (error) throw error;
  if (status === 0) return stdout;
  const lines = stderr.trim().split("\n");
  throw new Error(lines.findLast((line) => /Error\b/.test(line)) ?? lines.at(-1));
}

/** Runs another entry of this package, whose last line is its result as JSON. */
export function runEntry<Result>(name: string, words: readonly string[], nodeFlags: readonly string[] = []): Result {
  const script = fileURLToPath(new URL(`${name}.js`, import.meta.url));
  return lastLineOf(runProgram(process.execPath, [...nodeFlags, script, ...words]));
}

export function lastLineOf<Result>(output: string): Result {
  return JSON.parse(output.trim().split("\n").at(-1) ?? "");
}
