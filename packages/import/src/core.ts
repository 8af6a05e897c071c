// The types, errors and limits of importing, for code that must not pull any reader into a bundle.
export { fileStem, joinBytes } from "./common/text.js";
export { deflate, inflate } from "./deflate.js";
export * from "./identify.js";
export * from "./import-error.js";
export * from "./imported.js";
export * from "./limits.js";
export * from "./world-matrix.js";
