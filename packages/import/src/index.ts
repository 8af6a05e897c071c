export { readBvh } from "./bvh/read-bvh.js";
export { fileStem } from "./common/text.js";
export * from "./identify.js";
export * from "./import-error.js";
export * from "./import-file.js";
export * from "./imported.js";
export * from "./limits.js";
export * from "./world-matrix.js";
