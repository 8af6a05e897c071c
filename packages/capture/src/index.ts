export type { Manifest, ManifestClip, ManifestSource, SourceFile } from "./manifest.js";
export { describeSurvey } from "./survey/describe-survey.js";
export type { Skipped, Survey, SurveyedClip, SurveyedPerformer } from "./survey/survey.js";
