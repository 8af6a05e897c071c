export * from "./feature-cursors.js";
export * from "./feature-layout.js";
export * from "./onnx-model.js";
export * from "./running-statistics.js";
export * from "./runtime.js";
