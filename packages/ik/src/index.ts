export type { IkSkeleton } from "./chain.js";
export * from "./fabrik.js";
export * from "./foot-lock.js";
export * from "./leg-ik.js";
export * from "./two-bone.js";
