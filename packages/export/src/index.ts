export * from "./filmstrip/draw-filmstrip.js";
export * from "./write-bvh.js";
export * from "./write-glb.js";
