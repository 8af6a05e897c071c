import { createReadStream } from "node:fs";
import { realpath, stat } from "node:fs/promises";
import { InputError } from "@ai4anim/math";
import { notedInputs } from "../inputs.js";

/** Equal for all paths to one file, through links and in any letter case that its disk accepts. */
async function identityOf(path: string): Promise<string | undefined> {
  const info = await stat(path, { bigint: true }).catch(() => undefined);
  // Some network drives number no files.
  return info && (info.ino === 0n ? realpath(path) : `${info.dev} ${info.ino}`);
}

/** Gives a search for the input that is the same file as a path. */
export async function findInputs(
  paths: readonly (string | undefined)[],
): Promise<(path: string) => Promise<string | undefined>> {
  const known = new Map<string | undefined, string>();
  for (const path of [...notedInputs(), ...paths]) if (path !== undefined) known.set(await identityOf(path), path);
  known.delete(undefined);
  return async (path) => known.get(await identityOf(path));
}

export function inputInTheWay(output: string, input: string): InputError {
  const cause = `this would overwrite the input ${input}`;
  return new InputError("wrong-call", `${output}: ${cause}. Choose another place for the output.`);
}

/** Throws if an output is one of the inputs, by whatever path. Writing checks this too; call it to find out before long work. */
export async function requireNotInput(
  outputs: readonly (string | undefined)[],
  inputs: readonly (string | undefined)[] = [],
): Promise<void> {
  const inputAt = await findInputs(inputs);
  for (const output of outputs) {
    const input = output && (await inputAt(output));
    if (input) throw inputInTheWay(output, input);
  }
}

/** A file's SHA-256 in hexadecimal, read a piece at a time. */
export async function hashFile(path: string): Promise<string> {
  // Loaded on first use, which spares programs that only read.
  const hash = (await import("node:crypto")).createHash("sha256");
  for await (const piece of createReadStream(path)) hash.update(piece);
  return hash.digest("hex");
}
