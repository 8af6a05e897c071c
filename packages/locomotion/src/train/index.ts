export { type DownloadOptions, type DownloadProgress, downloadCapture } from "./download/download-capture.js";
export type { Manifest, ManifestClip, ManifestSource, SourceFile } from "./manifest.js";
export type { RecipeOptions } from "./recipe.js";
export { describeSurvey } from "./survey/describe-survey.js";
export type { Skipped, Survey, SurveyedClip, SurveyedPerformer } from "./survey/survey.js";
export { type SurveyOptions, surveyCapture } from "./survey/survey-capture.js";
export { type TrainingProgress, type TrainOptions, trainController } from "./train-controller.js";
export { type WriteFeaturesOptions, writeFeatures } from "./write-features.js";
