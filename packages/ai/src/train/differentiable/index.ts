// The batched operations of @ai4anim/math, on tensors whose last axis holds one item. The other axes broadcast.
export * from "./kinematics.js";
export * as quaternions from "./quaternions.js";
export * as rotations from "./rotations.js";
export * as transforms from "./transforms.js";
export * as vectors from "./vectors.js";
