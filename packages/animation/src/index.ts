export { type Footed, findContacts } from "./anatomy/contacts.js";
export { type Creature, toCreature } from "./anatomy/creature.js";
export { type CreatureOptions, findCreature } from "./anatomy/find-creature.js";
export type { AddedTip } from "./anatomy/skin.js";
export { bodyFromImport } from "./body/body-from-import.js";
export type { SkinnedBody, SkinnedPart } from "./body/skinned-body.js";
export { type CaptureSpace, findCaptureSpace, toStandardSpace, type UpAxis } from "./capture/capture-space.js";
export { findProblems } from "./capture/problems.js";
export { Dataset, type DatasetEntry, type DatasetOptions } from "./dataset.js";
export { type FrameRange, resampleMotion, selectJoints, transformMotion, trimMotion } from "./edit-motion.js";
export { characterFromImport, type FromImportOptions, motionsFromImport } from "./from-import.js";
export { Hierarchy, type JointRef, type Skeleton } from "./hierarchy.js";
export {
  ContactModule,
  type ContactOptions,
  type ContactSensor,
  type ContactSeries,
  type MarkedSensor,
} from "./modules/contact.js";
export { type Guidance, GuidanceModule, type GuidanceOptions } from "./modules/guidance.js";
export { MirrorModule, type MirrorOptions } from "./modules/mirror.js";
export type { FeatureOptions, Module, ModuleFactory, ModuleType } from "./modules/module.js";
export { type MotionFeatureOptions, MotionModule } from "./modules/motion.js";
export type { Columns } from "./modules/pose-features.js";
export { type RootDeltaOptions, RootModule, type RootOptions } from "./modules/root.js";
export { addStandardModules } from "./modules/standard-modules.js";
export { TrackingModule, type TrackingOptions } from "./modules/tracking.js";
export { Motion, type MotionData, type SampleOptions, type Times } from "./motion.js";
export { readGuidanceNpz, writeGuidanceNpz } from "./npz/guidance-npz.js";
export { type MotionNpzOptions, readMotionNpz, writeMotionNpz } from "./npz/motion-npz.js";
export { type DecodedNpy, type NpyArray, type NpyData, readNpy, writeNpy } from "./npz/npy.js";
export { NpzArchive, type NpzOptions, writeNpz } from "./npz/npz.js";
export { Pid, type PidLimit, type PidOptions, type PidSignal, type PidUpdate } from "./pid.js";
export { HUMANOID_ROLES, type HumanoidRig, type HumanoidRole, rootJointsOf } from "./rig/humanoid-rig.js";
export { findRig, type RecogniseOptions, RigError, recogniseRig } from "./rig/recognise-rig.js";
export { type CreatureRig, parseRigFile, type RigFile } from "./rig/rig-file.js";
export { ROOT_MOTION_MODES, type RootMotionMode, withRootMotion } from "./root-motion.js";
export { MotionSeries } from "./series/motion-series.js";
export { RootSeries, type Steering } from "./series/root-series.js";
export { TimeSeries } from "./time-series.js";
