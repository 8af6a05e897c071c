import type { Anatomy, Beat, FeatureFields, Pose } from "@ai4anim/math";
import type { ActionClip } from "../actions/action-clip.js";
import type { Tuning } from "./tuning.js";

export const MODEL_VERSION = 2;
export const DESCRIPTION_FILE = "model.json";
export const NETWORK_FILE = "network.onnx";
export const MODEL_REMEDY = "The model is damaged: copy its folder again, or train it again.";

/** Named joints, each after its parent, and their rest pose in world space. The first is the pelvis. */
export interface ControllerSkeleton {
  readonly hierarchy: { readonly names: readonly string[]; readonly parents: readonly number[] };
  readonly rest: Pose;
}

/** How a style holds the body above the legs, whatever the gait. */
export interface Carriage {
  /** Each joint's mean rotation relative to its parent, as xyzw. */
  readonly rotations: readonly number[];
  /** For each joint, the share of the default style's movement that is kept. */
  readonly freedom: readonly number[];
  /** The pelvis's mean height, in the skeleton's units. */
  readonly height: number;
}

/** What a model has that is on a creature's own skeleton, in place of a person's. */
export interface CreatureDescription {
  /** Per second, in the skeleton's units: its slowest gait, and its fastest or else a hurried walk. */
  readonly walkSpeed: number;
  readonly runSpeed: number;
  /** For each style, how its legs keep time at two or more rising speeds, or none. Without any, the network times them. */
  readonly beats?: readonly (readonly Beat[])[];
  /** The path, from the model's folder, of the file with the mesh that it was trained from. */
  readonly mesh?: string;
}

/** The contents of `model.json`. */
export interface ModelDescription {
  readonly version: number;
  /** The rest pose is in world space: xyz and xyzw per joint. */
  readonly skeleton: {
    readonly names: readonly string[];
    readonly parents: readonly number[];
    readonly positions: readonly number[];
    readonly rotations: readonly number[];
  };
  readonly anatomy: Anatomy;
  readonly tuning: Tuning;
  readonly creature?: CreatureDescription;
  readonly features: {
    /** Seconds ahead at which the network is told the wanted path, and at which it predicts a pose. */
    readonly pathTimes: readonly number[];
    readonly poseTimes: readonly number[];
    readonly input: FeatureFields;
    readonly output: FeatureFields;
  };
  /** The first is the default. */
  readonly styles: readonly string[];
  /** One for each style. */
  readonly carriages?: readonly Carriage[];
  /** The creature's own takes, to play by name. */
  readonly actions?: Readonly<Record<string, ActionClip>>;
  /** The fastest that the clips go, per second, in evenly spaced directions from straight ahead round to the left. */
  readonly topSpeeds: readonly number[];
  /** Each joint's position in root space when standing. */
  readonly stance: readonly number[];
  /** Notices damage to `network.onnx`. Absent where the network is made elsewhere. */
  readonly network?: { readonly bytes: number; readonly crc32: number };
  /** How, and on what, it was trained. For people to read. */
  readonly training: Readonly<Record<string, unknown>>;
  readonly credits: readonly string[];
  /** What its training clips are like, for `evaluate`. */
  readonly capture?: {
    readonly figures: Readonly<Record<string, number | null>>;
    readonly seconds: readonly (readonly number[])[];
    readonly styles?: readonly (number | null)[];
  };
}

export function skeletonOf({ skeleton }: Pick<ModelDescription, "skeleton">): ControllerSkeleton {
  return {
    hierarchy: { names: skeleton.names, parents: skeleton.parents },
    rest: { positions: Float32Array.from(skeleton.positions), rotations: Float32Array.from(skeleton.rotations) },
  };
}
