export { Actor, type ActorOptions } from "./actor.js";
export { ActorPose } from "./actor-pose.js";
export { Component, type ComponentType } from "./component.js";
export { CAMERA_MODES, type Camera, type CameraMode } from "./display/camera.js";
export { COLORS, type Color, withOpacity } from "./display/color.js";
export type { Draw } from "./display/draw.js";
export { drawContact, drawMotionSeries, drawRootSeries } from "./display/draw-series.js";
export type {
  BarRange,
  Gui,
  ListOptions,
  PanelOptions,
  PlotOptions,
  PlotSeries,
  SliderOptions,
  TouchButton,
} from "./display/gui.js";
export type { Button, DroppedFile, Input, Key, MouseButton, PadButton, Vec2 } from "./display/input.js";
export type { MessageKind, Painter, Renderer, UnsavedWork } from "./display/renderer.js";
export type { EditorMoment, ModuleView } from "./editor/module-view.js";
export { MotionEditor, type MotionEditorOptions } from "./editor/motion-editor.js";
export { Engine, type EngineOptions, type Program } from "./engine.js";
export { type CarryOptions, Entity, type EntityOptions } from "./entity.js";
export { MeshRenderer } from "./meshes/mesh-renderer.js";
export { cubeMesh, cylinderMesh, rigidBody, type StaticMesh, sphereMesh } from "./meshes/primitives.js";
export { Profiler, type ProfileSection } from "./profiler.js";
export { Scene } from "./scene.js";
export { Time } from "./time.js";
