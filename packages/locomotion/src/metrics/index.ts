export type { ActionTrial } from "./actions.js";
export type { CaptureFigures, Figures } from "./capture-figures.js";
export { type CoverageCell, type Evaluation, evaluateModel } from "./evaluate.js";
