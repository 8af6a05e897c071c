import { dirname, extname, isAbsolute, join } from "node:path";
import { type FrameRange, ROOT_MOTION_MODES } from "@ai4anim/animation";
import { readText } from "@ai4anim/animation/node";
import { type JsonFormat, jsonInteger, jsonNumber, parseJsonDocument } from "@ai4anim/math/internal/json";
import * as v from "valibot";
import type { Action } from "./options.js";

const frames = v.pipe(
  v.strictTuple([jsonInteger(0), jsonInteger(0)]),
  v.check(([first, last]) => first <= last, "a range must not end before it starts"),
);
const flag = v.optional(v.boolean());
/** It may also be a dataset manifest, whose other fields mean nothing here. */
const ignored = v.optional(v.unknown());

const clip = v.strictObject({
  name: v.optional(v.pipe(v.string(), v.nonEmpty())),
  file: v.pipe(v.string(), v.nonEmpty()),
  take: v.optional(v.string()),
  frames: v.optional(v.lazy((value) => (Array.isArray(value) && Array.isArray(value[0]) ? v.array(frames) : frames))),
  trim: v.optional(v.strictTuple([jsonNumber, jsonNumber])),
  mirror: flag,
  smooth: flag,
  fixFeet: flag,
  loop: flag,
  rootMotion: v.optional(v.picklist(ROOT_MOTION_MODES)),
  style: ignored,
  weight: ignored,
});
const schema = v.strictObject({
  version: v.optional(v.literal(1)),
  root: v.optional(v.string()),
  credits: v.optional(v.array(v.string())),
  clips: v.pipe(v.array(clip), v.nonEmpty()),
  note: ignored,
  sources: ignored,
});

const FORMAT: JsonFormat<v.InferOutput<typeof schema>> = {
  kind: "action manifest",
  version: 1,
  schema,
  remedy: 'One looks like {"version": 1, "clips": [{"name": "wave", "file": "take3.bvh", "frames": [30, 120]}]}.',
};

export function isManifest(path: string): boolean {
  return extname(path).toLowerCase() === ".json";
}

/** The actions that a manifest lists: one for each range of frames. */
export async function readActions(path: string): Promise<Action[]> {
  const { root = ".", credits, clips } = parseJsonDocument(await readText(path), FORMAT, path);
  const below = (folder: string, place: string): string =>
    isAbsolute(place) ? place : join(folder, place.replaceAll("\\", "/"));
  return clips.flatMap(({ name, file, frames: given, trim, style, weight, ...edits }) => {
    const ranges = (Array.isArray(given?.[0]) ? given : [given]) as (FrameRange | undefined)[];
    const input = below(below(dirname(path), root), file);
    const own = trim ? { ...edits, trim: { from: trim[0], to: trim[1] } } : edits;
    return ranges.map((range) => ({ input, name, frames: range, credits, edits: own }));
  });
}
