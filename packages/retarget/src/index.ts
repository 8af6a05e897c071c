export * from "./biped-skeleton.js";
export { type Calibration, calibrate } from "./calibrate.js";
export * from "./retarget-to-biped.js";
