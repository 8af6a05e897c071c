export { closeLoop } from "./clean-up/close-loop.js";
export { findLoop } from "./clean-up/find-loop.js";
export { fixFeet } from "./clean-up/fix-feet.js";
export { mirrorMotion } from "./clean-up/mirror.js";
export type { CleanUpOptions } from "./clean-up/options.js";
export { type SmoothOptions, smoothMotion } from "./clean-up/smooth.js";
export type { Manifest, ManifestClip, ManifestSource, SourceFile } from "./manifest.js";
export { describeSurvey } from "./survey/describe-survey.js";
export type { Skipped, Survey, SurveyedClip, SurveyedPerformer } from "./survey/survey.js";
