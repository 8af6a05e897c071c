export * from "./filmstrip/draw-filmstrip.js";
export * from "./glb/write-glb.js";
export * from "./write-bvh.js";
