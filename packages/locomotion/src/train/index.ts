export {
  describeSurvey,
  type Manifest,
  type ManifestClip,
  type ManifestSource,
  type Skipped,
  type SourceFile,
  type Survey,
  type SurveyedClip,
  type SurveyedPerformer,
} from "@ai4anim/capture";
export { type DownloadProgress, type SurveyOptions, surveyCapture } from "@ai4anim/capture/node";
export { type DownloadOptions, downloadCapture } from "./download-capture.js";
export type { RecipeOptions } from "./recipe.js";
export { type TrainingProgress, type TrainOptions, trainController } from "./train-controller.js";
export { type WriteFeaturesOptions, writeFeatures } from "./write-features.js";
