import type { Motion } from "@ai4anim/animation";
import { findBodyPlan, rootOfPose } from "@ai4anim/animation/internal";
import { type Pose, sum } from "@ai4anim/math";

/** A function that tells which way some poses of a clip face, in radians about +Y from +Z. What has no legs faces +Z. */
export function headingFinder(motion: Motion): (poses: readonly Pose[]) => number {
  const plan = findBodyPlan(motion);
  return (poses) => {
    const yaws = plan ? poses.map((pose) => rootOfPose(pose, plan.root).yaw) : [0];
    return Math.atan2(sum(yaws.map(Math.sin)), sum(yaws.map(Math.cos)));
  };
}
