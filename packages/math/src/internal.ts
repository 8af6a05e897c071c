// What the other ai4anim packages share with this one. It is no public API, and may change in any minor release.

export { isBelow } from "./branch.js";
export { blendAxes, mirroredQuat } from "./quaternion.js";
export { allFinite, bellWeights, smoothTrack, unwrapAngles } from "./samples.js";
export { roundHalfEven } from "./scalar.js";
export { perpendicular, rejectAxis } from "./vector.js";
