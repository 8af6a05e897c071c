export { readBvh } from "./bvh/read-bvh.js";
export * from "./import-file.js";
export * from "./imported.js";
