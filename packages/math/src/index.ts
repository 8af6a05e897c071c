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
export type { BatchOperation, Packed, Scalars } from "./batch/batched.js";
export * as quaternions from "./batch/quaternions.js";
export * as rotations from "./batch/rotations.js";
export * as transforms from "./batch/transforms.js";
export * as vectors from "./batch/vectors.js";
export * from "./branch.js";
export * from "./errors.js";
export * from "./kinematics.js";
export * from "./pose.js";
export * from "./quaternion.js";
export * from "./random.js";
export * from "./samples.js";
export {
  approach,
  approachWeight,
  clamp,
  DEGREE,
  lerp,
  ratio,
  remap,
  roundHalfEven,
  smoothStep,
  wrapAngle,
} from "./scalar.js";
export * from "./tensor.js";
export * from "./vector.js";
