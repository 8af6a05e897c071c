export { type CaptureFigures, type Figures, measureCapture } from "./capture-figures.js";
export * from "./evaluate.js";
