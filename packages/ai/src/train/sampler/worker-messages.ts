import { Hierarchy, Motion, type MotionData } from "@ai4anim/animation";
import type { Picks } from "./features.js";

/** A clip as plain data, with its frames in memory that all workers share. */
export interface SharedMotion extends Omit<MotionData, "hierarchy"> {
  readonly names: readonly string[];
  readonly parents: readonly number[];
  readonly scale: number;
}

export interface WorkerSetup {
  readonly motions: readonly SharedMotion[];
  readonly clipNumbers: readonly number[];
  readonly moduleUrl: string;
  readonly options: unknown;
}

export interface BatchRequest {
  readonly picks: Picks;
  readonly seeds: readonly number[];
}

export function shareMotion({ name, framerate, hierarchy, positions, rotations, rest, scale }: Motion): SharedMotion {
  const share = (values: Float32Array): Float32Array => {
    if (values.buffer instanceof SharedArrayBuffer) return values;
    const shared = new Float32Array(new SharedArrayBuffer(values.byteLength));
    shared.set(values);
    return shared;
  };
  return {
    name,
    framerate,
    names: hierarchy.names,
    parents: hierarchy.parents,
    positions: share(positions),
    rotations: share(rotations),
    rest,
    scale,
  };
}

export function openSharedMotion(shared: SharedMotion): Motion {
  const motion = new Motion({ ...shared, hierarchy: new Hierarchy(shared.names, shared.parents) });
  motion.scale = shared.scale;
  return motion;
}
