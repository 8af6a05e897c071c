export * from "../read/index.js";
export { findFiles, readBytes, readText, withFileErrors, writeWhole } from "./files.js";
export { type LoadMotionOptions, loadMotion, type OpenDatasetOptions, openDataset, saveMotion } from "./load-motion.js";
export {
  type DiskOptions,
  fileOnDisk,
  type MotionFile,
  type ReadMotionOptions,
  readMotionFile,
} from "./motion-file.js";
