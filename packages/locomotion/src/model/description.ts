import type { FeatureFields } from "@ai4anim/ai";
import { Hierarchy, type Skeleton } from "@ai4anim/animation";
import { type JsonFormat, parseJsonDocument } from "@ai4anim/animation/internal";
import type { Leg } from "@ai4anim/ik";
import { v3 } from "@ai4anim/math";
import { z } from "zod";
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

const numbers = z.array(z.number());
const index = z.int().min(0);
const fields = z.array(z.object({ name: z.string(), shape: z.array(z.int().positive()) }));
const times = z
  .array(z.number().min(0).max(10))
  .min(2)
  .refine((list) => list.every((time, i) => i === 0 || time > list[i - 1]), "times must rise");
const leg = z.object({
  hip: index,
  knee: index,
  ankle: index,
  soles: z.array(index).min(1),
  // The parser's arrays hold boxed numbers. V8 would box every vector that later passes through the same functions.
  hinge: z
    .tuple([z.number(), z.number(), z.number()])
    .transform((axis) => v3(...axis))
    .optional(),
});

const MODEL_FORMAT: JsonFormat<ModelDescription> = {
  kind: "model",
  version: MODEL_VERSION,
  remedy: MODEL_REMEDY,
  schema: z
    .object({
      version: z.literal(MODEL_VERSION),
      skeleton: z.object({
        names: z.array(z.string()).min(1),
        parents: z.array(z.int().min(-1)),
        positions: numbers,
        rotations: numbers,
      }),
      legs: z.array(leg),
      features: z.object({ pathTimes: times, poseTimes: times, input: fields, output: fields }),
      styles: z.array(z.string()).min(1),
      topSpeeds: z.array(z.number().positive()).min(1),
      stance: numbers,
      network: z.object({ bytes: index, crc32: index }).optional(),
      training: z.record(z.string(), z.unknown()),
      credits: z.array(z.string()),
      capture: z.object({ figures: z.record(z.string(), z.number().nullable()), seconds: z.array(numbers) }).optional(),
    })
    .refine(
      ({ skeleton: { names, parents, positions, rotations }, stance }) =>
        [parents.length, positions.length / 3, rotations.length / 4, stance.length / 3].every(
          (count) => count === names.length,
        ),
      "the skeleton's lists differ in length",
    )
    .refine(
      ({ skeleton: { names, parents } }) =>
        new Set(names).size === names.length &&
        parents.every((parent, joint) => parent < joint && (parent >= 0 || joint === 0)),
      "the skeleton is not one tree of distinct joints",
    )
    .refine(
      ({ skeleton, legs }) =>
        legs.every(
          ({ hip, knee, ankle, soles }) =>
            skeleton.parents[knee] === hip &&
            skeleton.parents[ankle] === knee &&
            soles.every((joint) => joint < skeleton.names.length),
        ),
      "a leg does not fit the skeleton",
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
