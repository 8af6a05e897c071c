import { indices, mean, quantile, type Vec3, v3 } from "@ai4anim/math";
import type { BodyPlan } from "./anatomy/body-plan.js";
import type { Motion } from "./motion.js";

/** What goes along when a body travels. */
export interface Travellers {
  /** The joints whose mean is the body's place. */
  readonly center: readonly number[];
  /** For each joint; false for the roots, groups and controls that stay behind. */
  readonly moves: readonly boolean[];
}

/** Without a plan, the body's place is the topmost joint that gets about. */
export function findTravellers(motion: Motion, plan: BodyPlan | undefined): Travellers {
  const { hierarchy } = motion;
  const ranges = indices(hierarchy.count).map((joint) => rangeOf(motion, joint));
  const center = plan?.root.center ?? [
    hierarchy.parentFirst.find((joint) => ranges[joint] >= quantile(ranges, 0.5) / 2) ?? 0,
  ];
  // Where a plan's centre is the tops of the legs, the pelvis is the joint above them.
  const tops = center.length > 1 ? [...center, hierarchy.parents[center[0]]] : center;
  // Importers leave rounding errors in joints that are keyed and stand still.
  const least = 1e-5 * quantile(ranges, 1);
  const moves = ranges.map(
    (range, joint) => range > least || [joint, ...hierarchy.ancestorsOf(joint)].some((above) => tops.includes(above)),
  );
  return { center, moves };
}

/** Where the body is over the ground in a frame, without the clip's `scale`. */
export function placeAt(motion: Motion, { center }: Travellers, frame: number): Vec3 {
  const along = (axis: number): number =>
    mean(center.map((joint) => motion.positions[3 * (frame * motion.hierarchy.count + joint) + axis]));
  return v3(along(0), 0, along(2));
}

/** How far a joint ranges over the ground. */
function rangeOf(motion: Motion, joint: number): number {
  const track = motion.sample(undefined, { joints: [joint] }).positions;
  const [xs, zs] = [0, 2].map((axis) => track.filter((_, i) => i % 3 === axis));
  return Math.hypot(quantile(xs, 1) - quantile(xs, 0), quantile(zs, 1) - quantile(zs, 0));
}
