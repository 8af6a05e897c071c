import { Motion } from "@ai4anim/animation";
import { copyPose, createPose, poseView, sum, unknownNameError } from "@ai4anim/math";
import { type JsonFormat, jsonNumber, jsonPositive, parseJsonDocument } from "@ai4anim/math/internal/json";
import * as v from "valibot";
import type { Biped } from "./biped.js";

/** One command of a control script, and how long it is held. */
export interface ScriptSegment {
  readonly seconds: number;
  /** World (x, z) in m/s. */
  readonly velocity: readonly [number, number];
  /** Default: along the velocity. */
  readonly facing?: readonly [number, number];
  readonly style?: string;
  /** Starts with the segment. */
  readonly action?: string;
}

/** Commands to play one after another. */
export interface ControlScript {
  readonly fps: number;
  readonly segments: readonly ScriptSegment[];
}

/** An hour at 60 fps, which takes about 130 MB. */
const MOST_FRAMES = 216_000;
const MOST_SECONDS = 7200;

const pair = v.strictTuple([jsonNumber, jsonNumber], "expected two numbers, [x, z]");
const segmentSchema = v.strictObject({
  seconds: jsonPositive,
  velocity: v.optional(pair, [0, 0]),
  facing: v.optional(pair),
  style: v.optional(v.string()),
  action: v.optional(v.string()),
});
const duration = (script: ControlScript): number => sum(script.segments.map((segment) => segment.seconds));

const SCRIPT_FORMAT: JsonFormat<ControlScript> = {
  kind: "control script",
  version: 1,
  remedy:
    'One looks like {"fps": 60, "segments": [{"seconds": 3, "velocity": [0, 1.2], "facing": [0, 1], "style": "neutral"}]}.',
  schema: v.pipe(
    v.strictObject({
      version: v.optional(v.literal(1)),
      fps: v.pipe(v.number(), v.minValue(1), v.maxValue(1000)),
      segments: v.pipe(v.array(segmentSchema), v.nonEmpty()),
    }),
    v.check(
      (script) => duration(script) * script.fps <= MOST_FRAMES && duration(script) <= MOST_SECONDS,
      `it is longer than ${MOST_FRAMES} frames or ${MOST_SECONDS} seconds, so split it`,
    ),
  ),
};

/** Takes JSON text or a parsed value. */
export function parseControlScript(source: unknown, fileName = "script.json"): ControlScript {
  return parseJsonDocument(source, SCRIPT_FORMAT, fileName);
}

/** Throws for a style or an action that the character lacks. */
export function checkScriptNames(biped: Biped, segments: readonly ScriptSegment[], fileName: string): void {
  for (const [i, { style, action }] of segments.entries()) {
    if (style !== undefined && !biped.styles.includes(style))
      throw unknownNameError("style", style, biped.styles, `${fileName}, segments[${i}]`);
    if (action !== undefined && !biped.actions.includes(action))
      throw unknownNameError("action", action, biped.actions, `${fileName}, segments[${i}]`);
  }
}

/** Settings for {@link runScript}. */
export interface RunScriptOptions {
  /** Of the clip. Default "generated". */
  name?: string;
  /** Names the script in errors. */
  fileName?: string;
}

/** Plays a script from where the character is, and records every frame, from the present pose on. */
export async function runScript(biped: Biped, script: ControlScript, options: RunScriptOptions = {}): Promise<Motion> {
  const { name = "generated", fileName = "The script" } = options;
  const { fps, segments } = parseControlScript(script, fileName);
  checkScriptNames(biped, segments, fileName);
  const { hierarchy, rest } = biped.skeleton;
  const frameCount = Math.max(1, Math.round(duration(script) * fps));
  const frames = createPose(frameCount * hierarchy.count);
  let [segment, segmentEnd] = [-1, 0];
  for (let frame = 0; frame < frameCount; frame++) {
    copyPose(poseView(frames, frame * hierarchy.count, hierarchy.count), biped.pose);
    while ((frame + 0.5) / fps > segmentEnd && segment + 1 < segments.length) {
      const { seconds, action } = segments[++segment];
      segmentEnd += seconds;
      if (action !== undefined) biped.play(action);
    }
    await biped.update(1 / fps, segments[segment]);
  }
  return new Motion({ name, hierarchy, framerate: fps, ...frames, rest });
}
