export { MOTION_EXTENSIONS, type ParsedMotionFile, type ParseMotionOptions, parseMotionFile } from "./motion-file.js";
export { type CreatureRecognition, recogniseCreature } from "./read-creature.js";
export { clipsOrRest, type Recognition, recogniseFile, toMetres } from "./standardize.js";
