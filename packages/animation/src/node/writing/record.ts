import { readFile } from "node:fs/promises";
import { join } from "node:path";
import * as v from "valibot";
import { writeDraft } from "./drafts.js";
import { hashFile } from "./identity.js";

const isInside = (name: string): boolean => !name.split(/[/\\]/).includes("..");
const RECORD = v.object({ sha256: v.record(v.pipe(v.string(), v.check(isInside)), v.string()) });

export const recordFile = (name: string): string => `.ai4anim/${name}.json`;

/** The hash of each file that was last written as the set `name`. Without a sound record, no file is known as ours. */
export function readRecord(folder: string, name: string): Promise<Map<string, string>> {
  return readFile(join(folder, recordFile(name)), "utf8")
    .then((text) => new Map(Object.entries(v.parse(RECORD, JSON.parse(text)).sha256)))
    .catch(() => new Map());
}

export async function writeRecord(drafts: string, name: string, files: readonly string[]): Promise<void> {
  const sha256: Record<string, string> = {};
  for (const file of files) sha256[file] = await hashFile(join(drafts, file));
  await writeDraft(drafts, recordFile(name), JSON.stringify({ sha256 }));
}
