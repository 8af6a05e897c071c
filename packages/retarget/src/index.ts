export * from "./biped-skeleton.js";
export * from "./calibrate.js";
export type { Calibration } from "./calibration.js";
export * from "./retarget-to-biped.js";
