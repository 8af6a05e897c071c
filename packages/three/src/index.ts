export type { CrowdMember } from "@ai4anim/controller";
export { type Command, Route } from "@ai4anim/locomotion";
export { type AnimationClipOptions, toAnimationClip } from "./animation-clip.js";
export type { VrmAvatar } from "./avatar.js";
export { ThreeCharacter, type ThreeCharacterOptions } from "./three-character.js";
export { ThreeCrowd } from "./three-crowd.js";
