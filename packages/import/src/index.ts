export { readBvh } from "./bvh/read-bvh.js";
export { ImportError, type Place } from "./import-error.js";
export { IMPORT_EXTENSIONS, type Importer, importFile } from "./import-file.js";
export type {
  ImportedClip,
  ImportedDocument,
  ImportedFile,
  ImportedMaterial,
  ImportedMesh,
  ImportedMorphTarget,
  ImportedNode,
  ImportedPose,
  ImportedSkin,
  ImportedTexture,
  ImportFormat,
  ImportOptions,
  ImportWarning,
  MorphTrack,
  Siblings,
} from "./imported.js";
export { DEFAULT_LIMITS, type ImportLimits } from "./limits.js";
export { worldMatrix } from "./world-matrix.js";
