export * from "../read/index.js";
export { findFiles, readBytes, readText, withFileErrors, writeWhole } from "./files.js";
export * from "./load-motion.js";
export * from "./motion-file.js";
