import { type Motion, transformMotion, trimMotion } from "@ai4anim/animation";
import { type BodyPlan, findBodyPlan, findTravellers } from "@ai4anim/animation/internal";
import { LimbIk } from "@ai4anim/ik";
import {
  between,
  boneVector,
  branchOf,
  chainLength,
  clamp,
  indices,
  type Pose,
  quatAt,
  unit,
  unrotated,
  type Vec3,
  v3,
  vec3,
  vec3At,
} from "@ai4anim/math";
import { isBelow, smoothTrack } from "@ai4anim/math/internal";
import { withNeighbours } from "./close-loop.js";
import { isClosed, poseDistance } from "./find-loop.js";
import { findFootOffsets } from "./foot-offsets.js";
import { limitJolts } from "./limit-jolts.js";
import type { CleanUpOptions } from "./options.js";

/** Shares of a leg: the span beyond which a knee would snap if it were straightened further, and the most that the body sinks. */
const [NEARLY_STRAIGHT, MOST_SINKING] = [0.96, 0.05];
/** In seconds: how gradually the body sinks. */
const SINKING_TIME = 0.08;

/**
 * Stops planted feet from sliding, for a person or any legged creature. Each foot stays in the middle of where it slid,
 * and still rolls as it did. Where a leg would not reach, the body sinks a little. A loop stays one. +Y must be up.
 */
export function fixFeet(source: Motion, { rig, onWarning }: CleanUpOptions = {}): Motion {
  const motion = transformMotion(source, {});
  const plan = findBodyPlan(motion, rig);
  const period = motion.frameCount - 1;
  const travellers = findTravellers(motion, plan);
  const isLoop = period > 0 && isClosed(motion, poseDistance(motion, travellers));
  const worked = isLoop ? withNeighbours(motion, travellers) : motion;
  const offsets = plan && findFootOffsets(worked, plan);
  if (!plan || !offsets) {
    onWarning?.(
      `"${motion.name}" has no ${plan ? "planted feet" : "legs that can be found"}, so its feet are left as they are.`,
    );
    return motion;
  }
  moveFeet(worked, plan, offsets);
  return isLoop ? trimMotion(worked, [period, 2 * period]) : worked;
}

function moveFeet(motion: Motion, plan: BodyPlan, offsets: readonly Float32Array[]): void {
  const poses = indices(motion.frameCount).map((frame) => motion.frame(frame));
  const targets = poses.map((pose, frame) =>
    plan.legs.map(({ chain }, leg) =>
      vec3.add(v3(), vec3At(pose.positions, chain[chain.length - 1]), vec3At(offsets[leg], frame)),
    ),
  );
  const shortfalls = poses.map((pose, frame) => {
    const byLeg = plan.legs.map(({ chain }, leg) => {
      const top = vec3At(pose.positions, chain[0]);
      const span = vec3.length(boneVector(pose, chain[0], chain[chain.length - 1]));
      const reach = Math.max(span, NEARLY_STRAIGHT * chainLength(pose, chain));
      const [x, y, z] = between(targets[frame][leg], top);
      return y - Math.sqrt(Math.max(0, reach * reach - x * x - z * z));
    });
    return clamp(Math.max(...byLeg), 0, MOST_SINKING * plan.legLength);
  });
  const radius = Math.round(1.5 * SINKING_TIME * motion.framerate);
  const peaks = shortfalls.map((_, frame) =>
    Math.max(...shortfalls.slice(Math.max(0, frame - radius), frame + radius + 1)),
  );
  const sinking = smoothTrack(peaks, 1, SINKING_TIME * motion.framerate);

  const skeleton = { parents: plan.parents, rest: poses[0] };
  const legs = plan.legs.map(
    ({ chain }) => new LimbIk(skeleton, chain, { hinge: hingeOf(poses, chain), softness: 1 - NEARLY_STRAIGHT }),
  );
  const body = bodyJoints(plan);
  const before = transformMotion(motion, {});
  for (const [frame, pose] of poses.entries()) {
    for (const joint of body) pose.positions[3 * joint + 1] -= sinking[frame];
    for (const [leg, ik] of legs.entries()) ik.solve(pose, targets[frame][leg]);
  }
  for (const ik of legs) if (ik.chain.length > 2) calmKnee(motion, before, ik, plan.legLength);
}

/** A nearly straight knee jumps when its foot moves a little. There the foot gives way along the shin. */
function calmKnee(motion: Motion, before: Motion, ik: LimbIk, legLength: number): void {
  const [hip, knee] = ik.chain;
  const foot = ik.chain[ik.chain.length - 1];
  const [was, is] = [before, motion].map((clip) => clip.sample(undefined, { joints: [knee] }).positions);
  const shifts = limitJolts(
    is.map((value, i) => value - was[i]),
    before,
    [knee],
    legLength,
  );
  for (let frame = 0; frame < motion.frameCount; frame++) {
    const pose = motion.frame(frame);
    const towards = (from: vec3, to: vec3, length: number): vec3 =>
      vec3.scaleAndAdd(v3(), from, unit(between(from, to)), length);
    const wanted = vec3.add(v3(), vec3At(was, frame), vec3At(shifts, frame));
    const calm = towards(vec3At(pose.positions, hip), wanted, chainLength(pose, [hip, knee]));
    ik.solve(pose, towards(calm, vec3At(pose.positions, foot), chainLength(pose, [knee, foot])));
  }
}

/** All that hangs from the lowest joint that carries the legs and both sides of the trunk. */
function bodyJoints({ parents, root, legs }: BodyPlan): number[] {
  const parts = [...root.center, ...root.across.flat(), ...legs.map(({ chain }) => chain[0])];
  let top = parts[0];
  while (parents[top] >= 0 && !parts.every((part) => part === top || isBelow(parents, part, top))) top = parents[top];
  return branchOf(parents, top);
}

/** The axis that a knee mostly bends about, in its own space. Nothing for one that never bends. */
function hingeOf(poses: readonly Pose[], [hip, knee, ankle]: readonly number[]): Vec3 | undefined {
  const axis = v3();
  for (const pose of ankle === undefined ? [] : poses) {
    const normal = vec3.cross(v3(), unit(boneVector(pose, hip, knee)), unit(boneVector(pose, knee, ankle)));
    vec3.add(axis, axis, unrotated(normal, quatAt(pose.rotations, knee)));
  }
  return vec3.length(axis) > 0.01 * poses.length ? unit(axis) : undefined;
}
