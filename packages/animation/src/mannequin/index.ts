export * from "./mannequin.js";
