export type { App, AppContext } from "./app.js";
export { fileResource } from "./file-resource.js";
