export * from "./actor.js";
export * from "./actor-pose.js";
export * from "./component.js";
export * from "./engine.js";
export { type CarryOptions, Entity, type EntityOptions } from "./entity.js";
export * from "./profiler.js";
export * from "./scene.js";
export * from "./time.js";
