export { type BipedSkeleton, createBipedSkeleton } from "./biped-skeleton.js";
export { BoneMapRetargeter } from "./bone-map-retargeter.js";
export { calibrate } from "./calibrate.js";
export type { Calibration } from "./calibration.js";
export { type CharacterWithBody, importCharacter } from "./character-from-import.js";
export { HumanoidRetargeter } from "./humanoid-retargeter.js";
export {
  type Character,
  type CharacterOptions,
  describeCharacter,
  describePerformer,
  type Performer,
} from "./humanoids.js";
export { importOwnMesh, type OwnMesh } from "./own-mesh.js";
export { OwnSkeletonRetargeter } from "./own-skeleton-retargeter.js";
export { type RetargetedMotion, retargetToBiped } from "./retarget-to-biped.js";
export { Retargeter } from "./retargeter.js";
export type { SkinBinding } from "./stance.js";
