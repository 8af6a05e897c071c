// What the other ai4anim packages share with this one. It is no public API, and may change in any minor release.

export { type BodyPlan, findBodyPlan } from "./anatomy/body-plan.js";
export { rootOfPose, shiftPose } from "./anatomy/creature.js";
export { describeCreature } from "./anatomy/describe-creature.js";
export { tryCreature } from "./anatomy/find-creature.js";
export { isBeast, isPlainlyPerson } from "./anatomy/person.js";
export { meanRotation, symmetrised } from "./anatomy/stance.js";
export { best, centroid, heightOf } from "./anatomy/tree.js";
export { bindPoseOf, poseMatrices, sampleSurface, skinPart } from "./body/skinning.js";
export { findCalibrationPoses } from "./capture/calibration-poses.js";
export { type Floor, findFloor, floorHeightAt, type Sole } from "./capture/floor.js";
export { inRanges, rangesWhere } from "./capture/frame-ranges.js";
export { findGlitches } from "./capture/glitches.js";
export { jointsOfNodes } from "./imported-joints.js";
export { mirrorPartners } from "./modules/mirror.js";
export { anatomicalHierarchy, isDeformBone, withLimbsAttached } from "./rig/deform-hierarchy.js";
export {
  LIMBS,
  type LimbRoles,
  leftAcross,
  legLength,
  midpointOf,
  oppositeOf,
  SIDES,
  type Side,
  withSidesSwapped,
} from "./rig/humanoid-rig.js";
export { readJointName } from "./rig/joint-names.js";
export { withTopJoint } from "./root-motion.js";
export { findTravellers, placeAt, type Travellers } from "./travel.js";
