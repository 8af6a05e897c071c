export * from "./mannequin.js";
export * from "./skinning.js";
