import { parseRigFile } from "@ai4anim/animation";
import { readText } from "@ai4anim/animation/node";
import { examine } from "../inspect/examine.js";
import { formatJson, formatText } from "../inspect/format.js";
import { type ReadingFlags, readingOptions } from "../reading-flags.js";
import { print } from "../terminal.js";

interface InspectOptions extends ReadingFlags {
  json?: boolean;
  raw?: boolean;
  fps?: number;
  at?: number[];
  rig?: string;
}

export async function inspect(path: string, options: InspectOptions): Promise<void> {
  const { json, raw, fps, at = [], rig } = options;
  const override = rig === undefined ? {} : parseRigFile(await readText(rig), rig);
  const examination = await examine(path, { ...readingOptions(options), raw, fps, override });
  print(json ? formatJson(examination, at) : formatText(examination));
}
