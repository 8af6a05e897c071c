import { findRig, MirrorModule, type Motion } from "@ai4anim/animation";
import { boneVector, flat, type Pose, UP, v3, vec3, yawOf } from "@ai4anim/math";

/** A function that tells which way some poses of a clip face, in radians about +Y from +Z. A skeleton with no two sides faces +Z. */
export function headingFinder(motion: Motion): (poses: readonly Pose[]) => number {
  const pairs = pairsAcross(motion);
  return (poses) => {
    const across = v3();
    for (const pose of poses)
      for (const [left, right] of pairs) vec3.add(across, across, boneVector(pose, right, left));
    return yawOf(vec3.cross(v3(), flat(across), UP));
  };
}

/** The left and right joints where limbs start. A creature that is no humanoid is taken to face +Z at rest. */
function pairsAcross(motion: Motion): (readonly [number, number])[] {
  const rig = findRig(motion, { byShape: true });
  if (rig) return [[rig.leftUpperLeg, rig.rightUpperLeg]];
  const { hierarchy, rest } = motion.skeleton;
  const { partners } = new MirrorModule(motion, { symmetricPose: rest });
  return partners.flatMap((partner, joint) =>
    hierarchy.parents[joint] === hierarchy.parents[partner] && boneVector(rest, partner, joint)[0] > 0
      ? [[joint, partner] as const]
      : [],
  );
}
