export type { Anatomy } from "@ai4anim/math";
export type { ActionClip } from "./actions/action-clip.js";
export type { Body, JointRole } from "./actions/body-parts.js";
export type { ActionEvent, PlayingAction, PlayOptions } from "./actions/playlist.js";
export type { JumpOptions } from "./air/flight.js";
export type { Capsule, Command, Vector } from "./command.js";
export { type CharacterOptions, Controller, type ControllerOptions, type Placement } from "./controller.js";
export { Crowd, type CrowdMember } from "./crowd.js";
export type {
  ClipFuture,
  Control,
  Feature,
  FeatureContext,
  FutureFrame,
  History,
  Intent,
  Observation,
  Target,
} from "./features/feature.js";
export type { Frame, PathPoint, Root } from "./frame.js";
export type { Ground, GroundHit, GroundQuery } from "./ground/terrain.js";
export type { Intention } from "./intention.js";
export type { Layer, LayerFrame } from "./layers/layer.js";
export type { ControllerSkeleton, CreatureDescription } from "./model/description.js";
export type { ModelOptions } from "./model/model.js";
export type { ModelFiles, ModelSource } from "./model/model-files.js";
export { DEFAULT_TUNING, type Tuning } from "./model/tuning.js";
export type { Detail, Footstep } from "./simulation.js";
export type { Snapshot } from "./snapshot.js";
export type { StylePose } from "./source/pose-style.js";
export { Route } from "./steering/route.js";
