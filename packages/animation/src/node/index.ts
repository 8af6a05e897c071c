export * from "./files.js";
export * from "./motion-files.js";
