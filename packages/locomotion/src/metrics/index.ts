export type { ActionTrial } from "./actions.js";
export type { CaptureFigures, Figures } from "./capture-figures.js";
export {
  type CoverageCell,
  type EvaluateOptions,
  type Evaluation,
  evaluateModel,
  type StyleFigures,
} from "./evaluate.js";
