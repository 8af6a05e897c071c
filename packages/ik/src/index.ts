export type { IkSkeleton } from "./chain.js";
export { Fabrik, type FabrikOptions } from "./fabrik.js";
export { FootLock, type FootLockOptions, type Leg } from "./foot-lock.js";
export { BipedLegIk, type LegSolveOptions, QuadrupedLegIk } from "./leg-ik.js";
export { LimbIk, type LimbOptions } from "./limb-ik.js";
export { TwoBoneIk, type TwoBoneOptions } from "./two-bone.js";
