import {
  boneVector,
  branchOf,
  clonePose,
  compose,
  createPose,
  DEGREE,
  indices,
  inverted,
  localOffset,
  localToWorld,
  type Pose,
  type Quat,
  quat,
  quatAt,
  quatFromTo,
  type ReadonlyQuat,
  rotated,
  setQuatAt,
  setVec3At,
  turnBranch,
  UP,
  unit,
  unrotated,
  type Vec3,
  v3,
  vec3,
  vec3At,
} from "@ai4anim/math";
import { mirroredQuat } from "@ai4anim/math/internal";
import type { Hierarchy, Skeleton } from "../hierarchy.js";
import { usualOffset } from "./rehang.js";
import { best } from "./tree.js";

/** The mean of rotations that lie near each other. */
export function meanRotation(rotations: readonly ReadonlyQuat[]): Quat {
  const total: Quat = [0, 0, 0, 0];
  for (const rotation of rotations)
    quat.add(total, total, quat.scale([0, 0, 0, 0], rotation, quat.dot(total, rotation) < 0 ? -1 : 1));
  return quat.normalize(total, total) as Quat;
}

/** Which way is up, in a joint's own space. */
export function upIn(pose: Pose, joint: number): Vec3 {
  return unrotated(UP, quatAt(pose.rotations, joint));
}

/** The poses in which the first joint is tilted as it is in most. */
export function uprightPoses(poses: readonly Pose[]): Pose[] {
  const ups = poses.map((pose) => upIn(pose, 0));
  const near = (up: Vec3): Pose[] => poses.filter((_, i) => vec3.angle(up, ups[i]) < 25 * DEGREE);
  return best(ups.map(near), (group) => group.length) ?? [];
}

/** The mean of poses that may face any way, with the first joint at the origin. Each joint must come after its parent. */
export function meanPose({ parents, count }: Hierarchy, poses: readonly Pose[]): Pose {
  const local = createPose(count);
  const up = poses.reduce((total, pose) => vec3.add(total, total, upIn(pose, 0)), vec3.create());
  const first = quatAt(poses[0].rotations, 0);
  setQuatAt(local.rotations, 0, compose(quatFromTo(rotated(unit(up), first), UP), first));
  for (const joint of indices(count).slice(1)) {
    const turns = poses.map(({ rotations }) =>
      compose(inverted(quatAt(rotations, parents[joint])), quatAt(rotations, joint)),
    );
    setQuatAt(local.rotations, joint, meanRotation(turns));
    setVec3At(local.positions, joint, usualOffset(poses, parents[joint], joint));
  }
  return localToWorld(local, local, parents);
}

/** Makes a pose that faces +Z exactly the same on both sides of x = 0. Bones turn to get there, so that a skin follows. */
export function straightened({ hierarchy, rest }: Skeleton, partners: readonly number[]): Pose {
  const pose = clonePose(rest);
  const goals = partners.map((partner, joint): Vec3 => {
    const [own, other] = [vec3At(rest.positions, joint), vec3At(rest.positions, partner)];
    return [(own[0] - other[0]) / 2, (own[1] + other[1]) / 2, (own[2] + other[2]) / 2];
  });
  for (const joint of hierarchy.parentFirst) {
    const [child, ...others] = hierarchy.childrenOf(joint);
    const turn =
      child === undefined || others.length > 0
        ? quat.create()
        : quatFromTo(boneVector(pose, joint, child), vec3.subtract(v3(), goals[child], goals[joint]));
    turnBranch(pose, branchOf(hierarchy.parents, joint), turn, goals[joint]);
  }
  return pose;
}

/** Halfway between a pose and its mirror image, given a skeleton whose rest pose is symmetric. Both face +Z. */
export function symmetrised(pose: Pose, { hierarchy, rest }: Skeleton, partners: readonly number[]): Pose {
  const turnOf = (joint: number): Quat =>
    compose(quatAt(pose.rotations, joint), inverted(quatAt(rest.rotations, joint)));
  const out = createPose(hierarchy.count);
  for (const [joint, partner] of partners.entries()) {
    const turn = meanRotation([turnOf(joint), mirroredQuat(turnOf(partner), "x")]);
    setQuatAt(out.rotations, joint, compose(turn, quatAt(rest.rotations, joint)));
  }
  setVec3At(out.positions, 0, [0, pose.positions[1], pose.positions[2]]);
  return placeBones(out, hierarchy, restOffsets({ hierarchy, rest }));
}

/** Each joint's place on its parent at rest. */
export function restOffsets({ hierarchy, rest }: Skeleton): Vec3[] {
  return hierarchy.parents.map((parent, joint) => localOffset(rest, Math.max(0, parent), joint));
}

/** Sets all positions but the first from the world rotations, in place. Each joint must come after its parent. */
export function placeBones(pose: Pose, { parents }: Hierarchy, offsets: readonly Vec3[]): Pose {
  for (let joint = 1; joint < parents.length; joint++) {
    const bone = rotated(offsets[joint], quatAt(pose.rotations, parents[joint]));
    setVec3At(pose.positions, joint, vec3.add(bone, bone, vec3At(pose.positions, parents[joint])));
  }
  return pose;
}
