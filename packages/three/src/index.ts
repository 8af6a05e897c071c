export { type Command, Route } from "@ai4anim/locomotion";
export * from "./animation-clip.js";
export * from "./three-character.js";
