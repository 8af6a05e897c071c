export {
  mat3,
  mat4,
  quat,
  type ReadonlyMat3,
  type ReadonlyMat4,
  type ReadonlyQuat,
  type ReadonlyVec3,
  vec3,
} from "gl-matrix";
export { type Anatomy, type ArmAnatomy, type Beat, chainLength, type LegAnatomy } from "./anatomy.js";
export type { BatchOperation, Packed, Scalars } from "./batch/batched.js";
/** Quaternions, many at once, in packed arrays. */
export * as quaternions from "./batch/quaternions.js";
/** Rotations as 3x3 matrices, many at once, in packed arrays. */
export * as rotations from "./batch/rotations.js";
/** Transforms as 4x4 matrices, many at once, in packed arrays. */
export * as transforms from "./batch/transforms.js";
/** Vectors, many at once, in packed arrays. */
export * as vectors from "./batch/vectors.js";
export { branchOf, moveJoint, placeBranch, turnBranch, turnJoint } from "./branch.js";
export { InputError, messageOf, requireCount, requireLength, requirePositive, unknownNameError } from "./errors.js";
export { type FeatureFields, FeatureLayout } from "./feature-layout.js";
export { localToWorld, parentFirstOrder, worldToLocal } from "./kinematics.js";
export {
  blendPoses,
  boneVector,
  clonePose,
  copyPose,
  createPose,
  jointMatrix,
  localOffset,
  type Parents,
  type Pose,
  poseView,
} from "./pose.js";
export {
  angleBetween,
  compose,
  IDENTITY,
  inverted,
  type Quat,
  q4,
  quatAt,
  quatFromAngleAxis,
  quatFromEuler,
  quatFromMatrix,
  quatFromTo,
  quatFromYaw,
  quatLook,
  rotated,
  setQuatAt,
  unrotated,
} from "./quaternion.js";
export { Random } from "./random.js";
export { bellMean, indices, mean, quantile, sum } from "./samples.js";
export { approach, approachWeight, clamp, DEGREE, lerp, ratio, remap, smoothStep, wrapAngle } from "./scalar.js";
export { type NestedNumbers, type Shape, Tensor } from "./tensor.js";
export {
  type Axis,
  approachDirection,
  approachVector,
  between,
  clampMagnitude,
  FORWARD,
  flat,
  LEFT,
  setVec3At,
  signedAngle,
  slerpDirection,
  turnedByYaw,
  UP,
  unit,
  type Vec3,
  v3,
  vec3At,
  yawOf,
  ZERO,
} from "./vector.js";
