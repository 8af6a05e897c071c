import {
  branchOf,
  DEGREE,
  InputError,
  indices,
  localOffset,
  type Pose,
  quantile,
  type Vec3,
  vec3,
} from "@ai4anim/math";
import { isBelow } from "@ai4anim/math/internal";
import { Hierarchy } from "../hierarchy.js";
import type { Motion } from "../motion.js";
import { anatomicalHierarchy } from "../rig/deform-hierarchy.js";
import { best, extentOf, heightOf } from "./tree.js";

/** A joint is loose if it strays from its place on its parent by more than this share of the creature's extent. */
const LOOSE = 0.015;
/** A bone may stretch, but it sways by less than this on its own joint. */
export const STEADY: number = 15 * DEGREE;

export function framesOf(motion: Motion): Pose[] {
  return indices(motion.frameCount).map((frame) => motion.frame(frame));
}

/** Where a joint mostly is in the space of another. */
export function usualOffset(poses: readonly Pose[], from: number, joint: number): Vec3 {
  return middleOf(poses.map((pose) => localOffset(pose, from, joint)));
}

/** How far a joint strays from its usual place in the space of another. A few odd poses do not count. */
function strayFrom(poses: readonly Pose[], from: number, joint: number): number {
  const offsets = poses.map((pose) => localOffset(pose, from, joint));
  const usual = middleOf(offsets);
  return quantile(
    offsets.map((offset) => vec3.distance(offset, usual)),
    0.85,
  );
}

/** By what angle a joint mostly lies off a direction in the space of another. */
export function swayFrom(poses: readonly Pose[], from: number, joint: number, direction: Vec3): number {
  const angles = poses.map((pose) => vec3.angle(localOffset(pose, from, joint), direction));
  return quantile(angles, 0.7);
}

function middleOf(points: readonly Vec3[]): Vec3 {
  const along = (axis: number): number[] => points.map((point) => point[axis]);
  return [0, 1, 2].map((axis) => quantile(along(axis), 0.5)) as Vec3;
}

/**
 * The hierarchy as the body has it. Files keep no constraints, so a paw may hang from an IK control, or a tail from the
 * root: each such joint goes to the one that it really moves with. `given` has parents by name, which are final.
 */
export function rehang(samples: Motion, given: Readonly<Record<string, string>> = {}): Hierarchy {
  const { hierarchy, rest } = samples.skeleton;
  const parents = [...anatomicalHierarchy(samples.skeleton).parents];
  const poses = framesOf(samples);
  const size = extentOf(poses[0]);
  const all = indices(hierarchy.count);
  const settled = new Set<number>();
  const hang = (joint: number, parent: number | undefined): void => {
    if (parent === undefined) return;
    parents[joint] = parent;
    settled.add(joint);
  };
  for (const [name, parent] of Object.entries(given)) {
    const [joint, carrier] = hierarchy.indicesOf([name, parent]);
    if (branchOf(parents, joint).includes(carrier))
      throw new InputError("bad-hierarchy", `"${name}" cannot hang from "${parent}", which hangs from it.`);
    hang(joint, carrier);
  }

  // Paws are matched at rest, since a clip in which they stay put shows nothing.
  const heights = all.map((joint) => heightOf(rest, joint));
  const lowLine = quantile(heights, 0) + 0.15 * (quantile(heights, 1) - quantile(heights, 0));
  const isLow = (joint: number): boolean => heights[joint] < lowLine;
  const isInNoLimb = (joint: number): boolean =>
    all.every(
      (above) =>
        !isBelow(parents, joint, above) || isLow(above) || branchOf(parents, above).length > hierarchy.count / 2,
    );
  for (const paw of hierarchy.parentFirst) {
    if (settled.has(paw) || !branchOf(parents, paw).every(isLow) || !isInNoLimb(paw)) continue;
    const miss = (end: number): number => {
      // A bone runs along the same axis of its joint as the bone before it does.
      const [bone, toPaw] = [localOffset(rest, parents[end], end), localOffset(rest, end, paw)];
      // A shin that cannot reach its paw still points at it.
      const sway = swayFrom(poses, end, paw, toPaw);
      const isAhead = vec3.angle(bone, toPaw) < 20 * DEGREE && vec3.length(toPaw) < 4 * vec3.length(bone);
      return isAhead && sway < STEADY
        ? vec3.length(toPaw) * (0.1 + sway + vec3.angle(bone, toPaw))
        : Number.POSITIVE_INFINITY;
    };
    const ends = all.filter((end) => parents[end] >= 0 && !parents.includes(end) && !isInNoLimb(end));
    hang(
      paw,
      best(
        ends.filter((end) => Number.isFinite(miss(end))),
        (end) => -miss(end),
      ),
    );
  }

  for (const joint of hierarchy.parentFirst) {
    const stray = parents[joint] < 0 ? size : strayFrom(poses, parents[joint], joint);
    if (settled.has(joint) || stray < LOOSE * size) continue;
    const carriers = all
      .filter((other) => other !== joint && !isBelow(parents, other, joint))
      .map((other) => ({ other, stray: strayFrom(poses, other, joint) }))
      .filter((carrier) => carrier.stray < Math.min(stray / 3, LOOSE * size));
    const cost = ({ other, stray }: (typeof carriers)[number]): number =>
      stray + 0.02 * vec3.length(localOffset(poses[0], other, joint));
    hang(joint, best(carriers, (carrier) => -cost(carrier))?.other);
  }
  return new Hierarchy(hierarchy.names, parents);
}
