export { findCharacterRig, type LoadCharacterOptions, loadCharacter } from "./load-character.js";
export { loadOwnMesh } from "./load-own-mesh.js";
