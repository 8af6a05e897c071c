// What the other ai4anim packages share with this one. It is no public API, and may change in any minor release.

export { toTurns } from "./actions/action-clip.js";
export { checkStyle, isList, readVector, requirePlace } from "./command.js";
export { FeatureSet } from "./features/feature-set.js";
export { LIFT_OFF, STANDING } from "./footwork/phase.js";
export { Bones, blendRotation, createFrame, createPathPoint, turnAboutUp } from "./frame.js";
export { OBSERVED_SECONDS } from "./locomotion.js";
export {
  type Carriage,
  DESCRIPTION_FILE,
  MODEL_VERSION,
  type ModelDescription,
  NETWORK_FILE,
} from "./model/description.js";
export { createModel, settleModel } from "./model/load-model.js";
export type { Model } from "./model/model.js";
export { describeNetwork, readDescription, readModel, type StoredModel } from "./model/model-files.js";
export { SHIPPED_MODELS, shippedFolder } from "./shipped-models.js";
export { carriedJoints } from "./source/carriage.js";
