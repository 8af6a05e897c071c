export * from "../read/index.js";
export { findFiles, readBytes, readText, withFileErrors } from "./files.js";
export { protectInputs } from "./inputs.js";
export { type LoadMotionOptions, loadMotion, type OpenDatasetOptions, openDataset, saveMotion } from "./load-motion.js";
export {
  type DiskOptions,
  fileOnDisk,
  type MotionFile,
  type ReadMotionOptions,
  readMotionFile,
} from "./motion-file.js";
export { lockFolder } from "./writing/claims.js";
export { type FileContent, writeDraft } from "./writing/drafts.js";
export { hashFile, requireNotInput } from "./writing/identity.js";
export { type ReplaceOptions, replaceFiles, type WriteOptions } from "./writing/replace-files.js";
export { writeWhole } from "./writing/write-whole.js";
