// What the other ai4anim packages share with this one. It is no public API, and may change in any minor release.
// It loads no reader, so it repeats the public values that a small bundle needs.

export { crc32, deflate, inflate, inflateInBackground } from "#deflate";
export { OFFSET_SUFFIX } from "./bvh/offset-joints.js";
export { decodeText, fileStem, joinBytes } from "./common/text.js";
export { type ContentKind, requireContent } from "./identify.js";
export { ImportError } from "./import-error.js";
export { checkLimit, resolveLimits } from "./limits.js";
export { worldMatrix } from "./world-matrix.js";
