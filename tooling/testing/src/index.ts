export * from "./compare.js";
export * from "./critter.js";
export * from "./mutate.js";
export * from "./pack.js";
export * from "./programs.js";
export * from "./reference.js";
export * from "./shared.js";
export * from "./walker.js";
