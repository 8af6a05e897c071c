import type { Anatomy, Pose } from "@ai4anim/math";
import type { Command } from "../command.js";
import type { GroundQuery } from "../ground/terrain.js";
import type { ControllerSkeleton } from "../model/description.js";

/** One tick of a character, as its layers see it. Lengths are in the model's units: the world's divided by `scale`. */
export interface LayerFrame {
  /** In the root's space, where +Z is ahead and the ground is at y = 0. Change it in place, and keep the bones' lengths. */
  readonly pose: Pose;
  /** The root's place in the world, its heading and its velocity over the ground. A layer may set `y`. */
  readonly root: {
    readonly x: number;
    y: number;
    readonly z: number;
    readonly yaw: number;
    readonly vx: number;
    readonly vz: number;
  };
  /** The tick's length in seconds. */
  readonly dt: number;
  readonly scale: number;
  readonly skeleton: ControllerSkeleton;
  readonly anatomy: Anatomy;
  readonly command: Command;
  /** Told to stand, and all but still. */
  readonly isStanding: boolean;
  /** Of each leg: its phase, which is below 0.5 while it is planted, and how firmly it is planted, from 0 to 1. */
  readonly phases: ArrayLike<number>;
  readonly grips: ArrayLike<number>;
  /** The network's targets for this tick, by name. */
  readonly predicted: Readonly<Record<string, Float32Array>>;
  /** The character's, in the world's units. */
  readonly ground: GroundQuery | undefined;
}

/** Changes the pose that is shown. The network never sees the result. */
export interface Layer {
  /** Its state is stored under this in a snapshot, so it must be unique among a character's layers. */
  readonly name: string;
  /** All that it remembers between ticks: numbers, text, booleans, null, and arrays, typed arrays and objects of those. */
  readonly state?: object;
  apply(frame: LayerFrame): void;
  /** The character has been stood somewhere anew. */
  reset?(): void;
}
