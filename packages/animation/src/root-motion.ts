import {
  between,
  compose,
  createPose,
  DEGREE,
  indices,
  mean,
  type Pose,
  quantile,
  quatAt,
  quatFromYaw,
  rotated,
  setQuatAt,
  setVec3At,
  Tensor,
  unknownNameError,
  vec3,
  vec3At,
  wrapAngle,
} from "@ai4anim/math";
import { smoothTrack, unwrapAngles } from "@ai4anim/math/internal";
import { type BodyPlan, findBodyPlan } from "./anatomy/body-plan.js";
import { rootOfPose } from "./anatomy/creature.js";
import { transformMotion } from "./edit-motion.js";
import { Hierarchy } from "./hierarchy.js";
import { Motion } from "./motion.js";
import type { RigFile } from "./rig/rig-file.js";
import { findTravellers, placeAt } from "./travel.js";

/**
 * - "keep": the hips travel, as captured.
 * - "in-place": travel over the ground is taken out, and the body is turned to face +Z. Height, sway and turning stay.
 * - "root-node": a new top joint on the ground carries the travel and the heading, as game engines expect.
 */
export const ROOT_MOTION_MODES = ["keep", "in-place", "root-node"] as const;
/** What becomes of a clip's travel over the ground. */
export type RootMotionMode = (typeof ROOT_MOTION_MODES)[number];

/** In seconds. Sway that is quicker than this stays with the hips. */
const SMOOTHING = 0.15;

/** A clip whose heading changes by more than this is a turn, which has no one heading, and starts facing +Z. */
const TURN = 60 * DEGREE;
/** In leg lengths: how near to a root at the origin a body stays in a clip that was made in place. */
const ON_THE_SPOT = 0.5;

/** A clip with its root motion in the given form. It must have +Y up. `rig` overrides what is recognised. */
export function withRootMotion(source: Motion, mode: RootMotionMode, { rig }: { rig?: RigFile } = {}): Motion {
  if (!ROOT_MOTION_MODES.includes(mode)) throw unknownNameError("mode", mode, ROOT_MOTION_MODES);
  if (mode === "keep") return source;
  const motion = transformMotion(source, {});
  const { hierarchy, frameCount, framerate, positions, rotations } = motion;
  const plan = findBodyPlan(motion, rig);
  const travellers = findTravellers(motion, plan);
  const frames = indices(frameCount);
  const route = smoothTrack(
    frames.flatMap((frame) => placeAt(motion, travellers, frame)),
    3,
    SMOOTHING * framerate,
  );
  const headings = frames.map((frame) => (plan ? rootOfPose(motion.frame(frame), plan.root).yaw : 0));
  const yaws = smoothTrack(unwrapAngles(headings), 1, SMOOTHING * framerate);

  if (mode === "in-place") {
    const turn = quatFromYaw(plan ? -headingToUndo(yaws, route, plan, travellers.moves.includes(false)) : 0);
    for (let i = 0; i < frameCount * hierarchy.count; i++) {
      if (!travellers.moves[i % hierarchy.count]) continue;
      setVec3At(
        positions,
        i,
        rotated(between(vec3At(route, Math.floor(i / hierarchy.count)), vec3At(positions, i)), turn),
      );
      setQuatAt(rotations, i, compose(turn, quatAt(rotations, i)));
    }
    return motion;
  }

  const root = { ...createPose(frameCount), positions: route };
  for (const frame of frames) setQuatAt(root.rotations, frame, quatFromYaw(yaws[frame]));
  // What stayed at the origin rides on the new root. It would otherwise get keys that undo the travel, and those do not blend.
  for (let i = 0; i < frameCount * hierarchy.count; i++) {
    if (travellers.moves[i % hierarchy.count]) continue;
    const frame = Math.floor(i / hierarchy.count);
    const position = rotated(vec3At(positions, i), quatAt(root.rotations, frame));
    setVec3At(positions, i, vec3.add(position, position, vec3At(route, frame)));
    setQuatAt(rotations, i, compose(quatAt(root.rotations, frame), quatAt(rotations, i)));
  }
  return withTopJoint(motion, "RootMotion", root);
}

function headingToUndo(yaws: Float32Array, route: Float32Array, { legLength }: BodyPlan, hasRoot: boolean): number {
  const heading = wrapAngle(quantile(yaws, 1) - quantile(yaws, 0) > TURN ? yaws[0] : mean(yaws));
  // An animator's clip on a root faces +Z already, however the body stands: a boxer's is turned aside.
  const isAuthored =
    hasRoot && route.every((value) => Math.abs(value) < ON_THE_SPOT * legLength) && Math.abs(heading) < TURN;
  return isAuthored ? 0 : heading;
}

/** Hangs all roots from a new first joint, which follows `track` or stays at the origin. No other joint moves. */
export function withTopJoint(source: Motion, wantedName: string, track: Pose = createPose(source.frameCount)): Motion {
  const motion = transformMotion(source, {});
  const { names, parents, roles } = motion.hierarchy;
  let name = wantedName;
  while (names.includes(name)) name += "_";
  const hierarchy = new Hierarchy([name, ...names], [-1, ...parents.map((parent) => parent + 1)], roles);
  return new Motion({
    ...motion,
    hierarchy,
    ...prependJoint(track, motion),
    rest: prependJoint(createPose(1), motion.skeleton.rest),
  });
}

function prependJoint(first: Pose, others: Pose): Pose {
  const frameCount = first.positions.length / 3;
  const join = (a: Float32Array, b: Float32Array): Float32Array => {
    const [widthA, widthB] = [a.length / frameCount, b.length / frameCount];
    return Tensor.concat([new Tensor([frameCount, widthA], a), new Tensor([frameCount, widthB], b)]).data;
  };
  return { positions: join(first.positions, others.positions), rotations: join(first.rotations, others.rotations) };
}
