export * from "./motion-file.js";
export * from "./standardize.js";
