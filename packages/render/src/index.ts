export type { RecordingOptions } from "./capture.js";
export type * from "./device.js";
export type * from "./input/events.js";
export { type Pass, QUALITIES, type Quality } from "./pipeline/settings.js";
export { stampedName } from "./stamped-name.js";
export type * from "./surface.js";
export * from "./surface-renderer.js";
