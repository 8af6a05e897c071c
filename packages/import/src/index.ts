export { readBvh } from "./bvh/read-bvh.js";
export * from "./core.js";
export * from "./import-file.js";
