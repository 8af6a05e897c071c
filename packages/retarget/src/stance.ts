import type { HumanoidRig, Skeleton } from "@ai4anim/animation";
import { leftAcross, legLength, midpointOf } from "@ai4anim/animation/internal";
import {
  between,
  clonePose,
  compose,
  DEGREE,
  indices,
  inverted,
  localOffset,
  mat3,
  mat4,
  type Pose,
  type Quat,
  quatAt,
  quaternions,
  quatFromMatrix,
  quatLook,
  type ReadonlyVec3,
  rotated,
  setQuatAt,
  setVec3At,
  unit,
  type Vec3,
  v3,
  vec3,
  vec3At,
} from "@ai4anim/math";
import { rejectAxis } from "@ai4anim/math/internal";

/** A skin as glTF has it. Its space may have any unit and any up axis. */
export interface SkinBinding {
  /** Indices into the skeleton, or -1 for a bone that it lacks. */
  readonly joints: readonly number[];
  /** A 4x4 matrix for each of those. */
  readonly inverseBindMatrices: ArrayLike<number>;
  /** The vertices, of which the lowest tell where the soles are. */
  readonly positions?: ArrayLike<number>;
}

/** A body that leans less than this from an axis of its file stands along that axis. */
const MOST_LEAN = 12 * DEGREE;

/** The skin's joints in its own space. Those that it lacks are NaN. */
function skinPose(count: number, { joints, inverseBindMatrices }: SkinBinding): Pose {
  const pose = {
    positions: new Float32Array(3 * count).fill(Number.NaN),
    rotations: new Float32Array(4 * count).fill(Number.NaN),
  };
  for (const [i, joint] of joints.entries()) {
    const matrix = mat4.invert(
      [],
      indices(16).map((element) => inverseBindMatrices[16 * i + element]),
    );
    if (joint < 0 || !matrix || mat4.determinant(matrix) < 0) continue;
    const axes = mat3.fromMat4([], matrix);
    setVec3At(pose.positions, joint, [matrix[12], matrix[13], matrix[14]]);
    setQuatAt(pose.rotations, joint, quatFromMatrix([0, 1, 2].flatMap((axis) => unit(vec3At(axes, axis)))));
  }
  return pose;
}

/** The pose that the skin was bound in, with the rest pose's bone offsets. Joints that the skin lacks keep their rest turns. */
export function bindPose({ hierarchy, rest }: Skeleton, skin: SkinBinding): Pose {
  const bound = skinPose(hierarchy.count, skin);
  const isBound = (joint: number): boolean => !Number.isNaN(bound.rotations[4 * joint]);
  const turnOf = (pose: Pose, joint: number): Quat =>
    compose(quatAt(pose.rotations, joint), inverted(quatAt(rest.rotations, joint)));
  const top = hierarchy.parentFirst.find(isBound);
  if (top === undefined) return rest;
  const pose = clonePose(rest);
  for (const joint of hierarchy.parentFirst) {
    const parent = hierarchy.parents[joint];
    const turn = isBound(joint) ? turnOf(bound, joint) : parent < 0 ? turnOf(bound, top) : turnOf(pose, parent);
    setQuatAt(pose.rotations, joint, compose(turn, quatAt(rest.rotations, joint)));
    const position =
      parent < 0
        ? rotated(vec3At(rest.positions, joint), turnOf(bound, top))
        : vec3.add(
            v3(),
            vec3At(pose.positions, parent),
            rotated(localOffset(rest, parent, joint), quatAt(pose.rotations, parent)),
          );
    setVec3At(pose.positions, joint, position);
  }
  return pose;
}

function snapped(direction: ReadonlyVec3): Vec3 {
  const axis = unit(direction).map(Math.round) as Vec3;
  return vec3.length(axis) === 1 && vec3.angle(axis, direction) < MOST_LEAN ? axis : unit(direction);
}

function upOf(pose: Pose, rig: HumanoidRig): Vec3 {
  return snapped(between(midpointOf(pose, rig, "Foot"), midpointOf(pose, rig, "UpperArm")));
}

/** A copy that is turned to have +Y up and to face +Z. */
export function upright(pose: Pose, rig: HumanoidRig): Pose {
  const up = upOf(pose, rig);
  const left = rejectAxis(snapped(leftAcross(pose, rig, "UpperLeg")), up);
  const turn = inverted(quatLook(vec3.cross(v3(), left, up), up));
  const { positions, rotations } = clonePose(pose);
  return {
    positions: quaternions.rotate(positions, turn, positions),
    rotations: quaternions.multiply(rotations, turn, rotations),
  };
}

/** As shares of the leg: how far the skin goes below the ankles, and how far ahead of them there. NaN if it does not tell. */
export function measureFeet(skin: SkinBinding, jointCount: number, rig: HumanoidRig): { depth: number; reach: number } {
  const pose = skinPose(jointCount, skin);
  const [up, ankles, leg] = [upOf(pose, rig), midpointOf(pose, rig, "Foot"), legLength(pose, rig)];
  const forward = vec3.cross(v3(), leftAcross(pose, rig, "UpperLeg"), up);
  const { positions = [] } = skin;
  let [depth, reach] = [0, 0];
  for (let vertex = 0; vertex < positions.length / 3; vertex++) {
    const offset = between(ankles, vec3At(positions, vertex));
    depth = Math.max(depth, -vec3.dot(offset, up));
    if (vec3.dot(offset, up) < 0) reach = Math.max(reach, vec3.dot(offset, forward));
  }
  return { depth: depth / leg, reach: reach / leg };
}
