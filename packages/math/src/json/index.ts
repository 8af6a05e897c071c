// Checked JSON documents, for the other ai4anim packages. It is no public API, and may change in any minor release.

export { type JsonFormat, parseJsonDocument } from "./document.js";
export { jsonInteger, jsonNumber, jsonPositive, notAList } from "./fields.js";
