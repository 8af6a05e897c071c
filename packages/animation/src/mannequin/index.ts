export { createMannequin } from "./mannequin.js";
