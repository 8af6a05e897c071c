export { type DownloadOptions, type DownloadProgress, downloadCapture } from "./download/download-capture.js";
export type { Manifest, ManifestClip, ManifestSource, SourceFile } from "./manifest.js";
export type { RecipeOptions } from "./recipe.js";
export { describeSurvey } from "./survey/describe-survey.js";
export type { Skipped, Survey, SurveyedClip, SurveyedPerformer } from "./survey/survey.js";
export * from "./survey/survey-capture.js";
export * from "./train-controller.js";
export * from "./write-features.js";
