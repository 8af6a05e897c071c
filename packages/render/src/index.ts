export type { RecordingOptions } from "./capture.js";
export type {
  Device,
  DrawCall,
  GeometryData,
  Pixels,
  Resource,
  ShaderSource,
  Size,
  Target,
  Texture,
} from "./device.js";
export type { InputEvent, PadState, TouchInput } from "./input/events.js";
export { type Pass, QUALITIES, type Quality } from "./pipeline/settings.js";
export { stampedName } from "./stamped-name.js";
export type { Surface, VideoRecorder } from "./surface.js";
export { type RendererOptions, SurfaceRenderer } from "./surface-renderer.js";
