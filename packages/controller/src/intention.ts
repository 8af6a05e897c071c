import { clamp, clonePose, indices, type Pose, v3, vec3At } from "@ai4anim/math";
import { toWorld } from "./display.js";
import { LIFT_OFF } from "./footwork/phase.js";
import { createPathPoint, type PathPoint } from "./frame.js";
import type { Simulation } from "./simulation.js";

/** What a character intends, in world space. */
export interface Intention {
  /** The path that it is following, at the seconds ahead that were asked for. */
  readonly path: readonly PathPoint[];
  /** The poses that are predicted for 0.1 and 0.2 s ahead, before their feet are planted. */
  readonly poses: readonly Pose[];
  /** How firmly each sole is planted, from 0 to 1. */
  readonly contacts: readonly { readonly joint: number; readonly weight: number }[];
}

const POSE_TIMES = [0.1, 0.2];

export function findIntention(
  { locomotion, model, display, scale }: Simulation,
  pathTimes: ArrayLike<number>,
): Intention {
  const { steering, source, footwork } = locomotion;
  const foresee = (times: ArrayLike<number>): PathPoint[] => {
    const path = indices(times.length).map(createPathPoint);
    steering.foresee(path, times);
    return path.map(({ x, z, yaw, vx, vz }) => ({ x: x * scale, z: z * scale, yaw, vx: vx * scale, vz: vz * scale }));
  };
  const poses = foresee(POSE_TIMES).map(({ x, z, yaw }, i) => {
    const pose = clonePose(model.skeleton.rest);
    source.predictions.foresee(POSE_TIMES[i]);
    source.writePose(pose);
    model.carriages.apply(pose, steering.styleWeights, source.borrowed);
    model.bones.place(pose);
    for (const [leg, { ik }] of model.legs.entries()) ik.solve(pose, vec3At(source.ankles, leg));
    return toWorld(pose, pose, { position: v3(x, display.root.position[1], z), yaw }, scale);
  });
  const contacts = model.legs.flatMap(({ soles }, leg) =>
    soles.map((joint, i) => ({
      joint,
      weight: locomotion.phases[leg] < LIFT_OFF ? clamp(4 * footwork.feet[leg].bearing[i]) : 0,
    })),
  );
  return { path: foresee(pathTimes), poses, contacts };
}
