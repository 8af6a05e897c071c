export { formatManifest, MANIFEST_FILE, MANIFEST_VERSION, parseManifest } from "./manifest.js";
export { createBipedFigure } from "./survey/biped.js";
export { DEFAULT_STYLE } from "./survey/survey.js";
export { FRAMERATE, SHORTEST_CLIP } from "./timing.js";
