export { hasDisplay } from "@ai4anim/render-raylib";
export * from "./add-character-resource.js";
export * from "./add-file-resource.js";
export type { AppDefinition, LaunchOptions, Resources } from "./definition.js";
export * from "./launch.js";
