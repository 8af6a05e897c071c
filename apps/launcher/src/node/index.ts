export { hasDisplay } from "@ai4anim/render-raylib";
export type { AppDefinition, LaunchOptions, Resources } from "./definition.js";
export * from "./launch.js";
