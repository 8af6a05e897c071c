export { findCharacterRig, type LoadCharacterOptions, loadCharacter } from "./load-character.js";
