export { type LoadActionsOptions, loadActions } from "./load-actions.js";
