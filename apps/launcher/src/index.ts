export type { App, AppContext } from "./app.js";
export * from "./file-resource.js";
