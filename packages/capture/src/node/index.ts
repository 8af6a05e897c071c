export { type DownloadOptions, type DownloadProgress, downloadCapture } from "./download/download-capture.js";
export { type SurveyOptions, surveyCapture } from "./survey/survey-capture.js";
