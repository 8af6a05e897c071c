export * from "./convert.js";
export { type ConversionSettings, OUTPUT_FORMATS, type OutputFormat, type TakeEdits } from "./options.js";
export type { Failure } from "./plan.js";
