export type { App, AppContext } from "./app.js";
