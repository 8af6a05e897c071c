export { addCharacterResource, type CharacterFile } from "./add-character-resource.js";
export { addFileResource } from "./add-file-resource.js";
export type { AppDefinition, LaunchOptions } from "./definition.js";
export { launch } from "./launch.js";
export { hasScreen } from "./screen.js";
export { writeStaticSite } from "./write-static-site.js";
