import { existsSync, statSync } from "node:fs";
import { join, relative } from "node:path";
import { readText } from "@ai4anim/animation/node";
import { type ConvertOptions, convert as convertFiles, type TakeEdits } from "@ai4anim/export/node";
import { InputError } from "@ai4anim/math";
import { parseJsonDocument } from "@ai4anim/math/internal/json";
import * as v from "valibot";
import { type CharacterFlags, characterOptions } from "../character-flags.js";
import { createBar } from "../progress-bar.js";
import { readingOptions } from "../reading-flags.js";
import { print, report } from "../terminal.js";

type PassedOn =
  | "format"
  | "scale"
  | "fps"
  | "shard"
  | "force"
  | "workers"
  | "merge"
  | "mannequin"
  | "mesh"
  | "tolerance"
  | "filmstrip";

interface ConvertFlags extends CharacterFlags, TakeEdits, Pick<ConvertOptions, PassedOn> {
  out?: string;
  bones?: string;
  rig?: string;
  /** ai4animationpy's spellings. */
  input_dir?: string;
  output_dir?: string;
}

export async function convert(given: string[], flags: ConvertFlags): Promise<void> {
  // A word after --filmstrip that is no picture's name is an input.
  const stray = typeof flags.filmstrip === "string" && !/\.png$/i.test(flags.filmstrip) ? flags.filmstrip : undefined;
  const inputs = [flags.input_dir ?? [], stray ?? [], given].flat();
  if (inputs.length === 0) throw new InputError("wrong-call", "Give the files or folders to convert.");
  const { format, scale, fps, shard, force, workers, merge, mannequin, mesh, tolerance } = flags;
  const { take, trim, mirror, smooth, loop, fixFeet, rootMotion } = flags;
  if (merge && (flags.out ?? flags.output_dir) === undefined)
    throw new InputError("wrong-call", "Name the merged file, with --out.");
  const out = flags.out ?? flags.output_dir ?? defaultFolder(inputs, format);
  const bones = flags.bones === undefined ? undefined : await readBones(flags.bones);

  const bar = createBar("Converting [{bar}] {value}/{total}  {eta_formatted} left");
  const onProgress = (done: number, total: number): void => {
    if (done > 0) bar.update(done);
    else if (total > 1) bar.start(total, 0);
  };
  const options = {
    ...readingOptions(flags),
    out,
    format,
    scale,
    fps,
    bones,
    take,
    trim,
    mirror,
    smooth,
    loop,
    fixFeet,
    rootMotion,
    merge,
    mannequin,
    mesh,
    tolerance,
    filmstrip: stray === undefined ? flags.filmstrip : true,
    character: characterOptions(flags),
    rig: flags.rig,
    shard,
    force,
    workers,
    onProgress,
  };
  const { converted, failures } = await convertFiles(inputs, options).finally(() => bar.stop());

  const fresh = converted.filter((result) => !result.wasUpToDate);
  for (const warning of new Set(fresh.flatMap((result) => result.warnings))) report(`warning: ${warning}`);
  for (const output of fresh.flatMap((result) => result.outputs)) print(`Wrote ${shortPath(output)}`);
  print(`${fresh.length} converted, ${converted.length - fresh.length} up to date, ${failures.length} failed.`);
  if (failures.length > 0)
    throw new InputError(
      "failed-inputs",
      ["These could not be converted:", ...failures.map(({ message }) => `  ${message}`)].join("\n"),
    );
}

/** A lone folder converts into a sub-folder named after the format, as with ai4animationpy. */
function defaultFolder(inputs: string[], format = "npz"): string {
  const isLoneFolder = inputs.length === 1 && (!existsSync(inputs[0]) || statSync(inputs[0]).isDirectory());
  if (!isLoneFolder) throw new InputError("wrong-call", "Say where to write, with --out.");
  return join(inputs[0], format.toUpperCase());
}

/** Names with commas between them, or a file: a JSON list, or one name to a line. */
async function readBones(list: string): Promise<string[]> {
  const isFile = /\.(json|txt)$/i.test(list) || (!list.includes(",") && existsSync(list));
  const text = isFile ? await readText(list) : list;
  const names =
    /^\s*[[{]/.test(text) && isFile
      ? text
      : text
          .split(isFile ? /[\r\n]+/ : ",")
          .map((name) => name.trim())
          .filter(Boolean);
  const schema = v.pipe(
    v.array(v.string()),
    v.nonEmpty(),
    v.check((all) => new Set(all).size === all.length, "a name is listed twice"),
  );
  return parseJsonDocument(
    names,
    { kind: "bone list", version: 1, schema, remedy: 'One looks like ["Hips", "Spine"].' },
    isFile ? list : "--bones",
  );
}

function shortPath(path: string): string {
  const near = relative("", path);
  return near.startsWith("..") ? path : near;
}
