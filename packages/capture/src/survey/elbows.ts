import type { Motion } from "@ai4anim/animation";
import {
  type Anatomy,
  boneVector,
  branchOf,
  DEGREE,
  FORWARD,
  indices,
  poseView,
  quantile,
  quatAt,
  quatFromAngleAxis,
  rotated,
  turnBranch,
  unit,
  unrotated,
  v3,
  vec3,
} from "@ai4anim/math";

/** No elbow bends this far backwards. */
const MOST_BACKWARDS = 60 * DEGREE;

/**
 * Bends elbows forwards that are bent backwards for most of a clip, in place, and returns whether there were any. Converters
 * that pick the wrong Euler angles for a sharply bent elbow leave it so. At rest an elbow must bend towards +Z.
 */
export function mendElbows(motion: Motion, { arms }: Anatomy): boolean {
  const { hierarchy, rest } = motion.skeleton;
  const poses = indices(motion.frameCount).map((frame) => poseView(motion, frame * hierarchy.count, hierarchy.count));
  const wrong = arms.flatMap(({ chain: [shoulder, elbow, wrist] }) => {
    const restHinge = unit(vec3.cross(v3(), boneVector(rest, shoulder, elbow), FORWARD));
    const ownHinge = unrotated(restHinge, quatAt(rest.rotations, shoulder));
    const bends = poses.map((pose) => {
      const hinge = rotated(ownHinge, quatAt(pose.rotations, shoulder));
      const [upper, lower] = [boneVector(pose, shoulder, elbow), boneVector(pose, elbow, wrist)];
      const axis = unit(vec3.cross(v3(), upper, lower));
      return { pose, axis, angle: vec3.angle(upper, lower) * Math.sign(vec3.dot(axis, hinge)) };
    });
    const usual = quantile(
      bends.map(({ angle }) => angle),
      0.5,
    );
    return usual < -MOST_BACKWARDS ? [{ forearm: branchOf(hierarchy.parents, elbow), bends }] : [];
  });
  for (const { forearm, bends } of wrong)
    for (const { pose, axis, angle } of bends)
      if (angle < 0) turnBranch(pose, forearm, quatFromAngleAxis(2 * angle, axis));
  return wrong.length > 0;
}
