// What `#gltf-transform` is. The library imports `node:fs` for a class that we do not use, which stops webpack, so the
// build gives browsers a bundle of only these names.

export { Accessor, GLB_BUFFER, Logger, MathUtils, Primitive, WebIO } from "@gltf-transform/core";
export { ALL_EXTENSIONS } from "@gltf-transform/extensions";
