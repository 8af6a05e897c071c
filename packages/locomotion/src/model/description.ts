import type { FeatureFields } from "@ai4anim/ai";
import { Hierarchy, type Skeleton } from "@ai4anim/animation";
import type { Leg } from "@ai4anim/ik";
import { v3 } from "@ai4anim/math";
import {
  type JsonFormat,
  jsonInteger,
  jsonNumber,
  jsonPositive,
  notAList,
  parseJsonDocument,
} from "@ai4anim/math/internal/json";
import * as v from "valibot";
import type { CaptureFigures } from "../metrics/capture-figures.js";

export const MODEL_VERSION = 1;
export const DESCRIPTION_FILE = "model.json";
export const NETWORK_FILE = "network.onnx";

/** The contents of `model.json`. Nothing in it assumes two legs. */
export interface ModelDescription {
  readonly version: number;
  /** The rest pose is in world space: xyz and xyzw per joint. The first joint is the pelvis, which all others hang from. */
  readonly skeleton: {
    readonly names: readonly string[];
    readonly parents: readonly number[];
    readonly positions: readonly number[];
    readonly rotations: readonly number[];
  };
  /** By joint index. */
  readonly legs: readonly Leg[];
  readonly features: {
    /** Seconds ahead at which the network is told the wanted path, and at which it predicts a pose. */
    readonly pathTimes: readonly number[];
    readonly poseTimes: readonly number[];
    readonly input: FeatureFields;
    readonly output: FeatureFields;
  };
  /** The first is the default. */
  readonly styles: readonly string[];
  /** The fastest that the clips go, in m/s, in evenly spaced directions from straight ahead round to the left. */
  readonly topSpeeds: readonly number[];
  /** A standing pose in root space, for the character to start from. */
  readonly stance: readonly number[];
  /** Notices damage to `network.onnx`. Absent where the network is made elsewhere. */
  readonly network?: { readonly bytes: number; readonly crc32: number };
  /** How, and on what, it was trained. For people to read. */
  readonly training: Readonly<Record<string, unknown>>;
  readonly credits: readonly string[];
  /** What its training clips are like, for `evaluate`. */
  readonly capture?: CaptureFigures;
}

export const MODEL_REMEDY = "The model is damaged: copy its folder again, or train it again.";

const numbers = v.array(jsonNumber);
const someNames = v.pipe(v.array(v.string()), v.nonEmpty());
const index = jsonInteger(0);
const fields = v.array(v.object({ name: v.string(), shape: v.array(jsonInteger(1)) }));
const times = v.pipe(
  v.array(v.pipe(v.number(), v.minValue(0), v.maxValue(10))),
  v.minLength(2),
  v.check((list) => list.every((time, i) => i === 0 || time > list[i - 1]), "times must rise"),
);
// The parser's arrays hold boxed numbers. V8 would box every vector that later passes through the same functions.
const vector = v.pipe(
  v.strictTuple([jsonNumber, jsonNumber, jsonNumber]),
  v.transform((axis) => v3(...axis)),
);
const leg = v.object({
  hip: index,
  knee: index,
  ankle: index,
  soles: v.pipe(v.array(index), v.nonEmpty()),
  hinge: v.optional(vector),
});

const MODEL_FORMAT: JsonFormat<ModelDescription> = {
  kind: "model",
  version: MODEL_VERSION,
  remedy: MODEL_REMEDY,
  schema: v.pipe(
    v.object({
      version: v.literal(MODEL_VERSION),
      skeleton: v.object({
        names: someNames,
        parents: v.array(jsonInteger(-1)),
        positions: numbers,
        rotations: numbers,
      }),
      legs: v.array(leg),
      features: v.object({ pathTimes: times, poseTimes: times, input: fields, output: fields }),
      styles: someNames,
      topSpeeds: v.pipe(v.array(jsonPositive), v.nonEmpty()),
      stance: numbers,
      network: v.optional(v.object({ bytes: index, crc32: index })),
      training: notAList(v.record(v.string(), v.unknown())),
      credits: v.array(v.string()),
      capture: v.optional(
        v.object({ figures: notAList(v.record(v.string(), v.nullable(jsonNumber))), seconds: v.array(numbers) }),
      ),
    }),
    v.check(
      ({ skeleton: { names, parents, positions, rotations }, stance }) =>
        [parents.length, positions.length / 3, rotations.length / 4, stance.length / 3].every(
          (count) => count === names.length,
        ),
      "the skeleton's lists differ in length",
    ),
    v.check(
      ({ skeleton: { names, parents } }) =>
        new Set(names).size === names.length &&
        parents.every((parent, joint) => parent < joint && (parent >= 0 || joint === 0)),
      "the skeleton is not one tree of distinct joints",
    ),
    v.check(
      ({ skeleton, legs }) =>
        legs.every(
          ({ hip, knee, ankle, soles }) =>
            skeleton.parents[knee] === hip &&
            skeleton.parents[ankle] === knee &&
            soles.every((joint) => joint < skeleton.names.length),
        ),
      "a leg does not fit the skeleton",
    ),
  ),
};

export function parseModelDescription(source: unknown, fileName: string): ModelDescription {
  return parseJsonDocument(source, MODEL_FORMAT, fileName);
}

/** Indented JSON, with each list of numbers on one line. */
export function formatJson(value: unknown): string {
  return `${JSON.stringify(value, null, 2).replace(/\[\n[-+\d\s.,e]+\]/g, (list) => list.replace(/\s+/g, ""))}\n`;
}

export function skeletonOf({ skeleton }: Pick<ModelDescription, "skeleton">): Skeleton {
  return {
    hierarchy: new Hierarchy(skeleton.names, skeleton.parents),
    rest: { positions: Float32Array.from(skeleton.positions), rotations: Float32Array.from(skeleton.rotations) },
  };
}
