export { writeFbx } from "./fbx/write-fbx.js";
export { drawFilmstrip, type FilmstripOptions, type FilmstripView, strideTimes } from "./filmstrip/draw-filmstrip.js";
export { type GlbOptions, writeGlb } from "./glb/write-glb.js";
export type { SceneOptions } from "./scene.js";
export { type BvhOptions, writeBvh } from "./write-bvh.js";
