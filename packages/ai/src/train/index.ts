export * from "./differentiable/index.js";
export * from "./feature-shards.js";
export { type CheckpointOptions, restoreCheckpoint, writeCheckpoint } from "./fit/checkpoint.js";
export * from "./fit/fit.js";
export { CHECKPOINT_FILE } from "./fit/run-folder.js";
export type { TrainingData } from "./fit/training-data.js";
export { stopGradient } from "./gradients.js";
export * from "./layers/blocks.js";
export { Codebook } from "./layers/codebook.js";
export * from "./layers/dense.js";
export * from "./layers/film.js";
export * from "./layers/quantizer.js";
export * from "./layers/variational.js";
export * from "./model.js";
export * from "./networks/autoencoder.js";
export * from "./networks/categorical.js";
export * from "./networks/codebook-matching.js";
export * from "./networks/flow.js";
export * from "./networks/mlp.js";
export {
  defineNetwork,
  type Layer,
  meanSquaredError,
  type Network,
  type NetworkContext,
  type NetworkDefinition,
  type Parameter,
} from "./networks/network.js";
export * from "./optimize/adamw.js";
export * from "./optimize/schedules.js";
export { BACKENDS, type BackendOptions } from "./programs.js";
export type { BatchSource } from "./sampler/batch-source.js";
export * from "./sampler/data-sampler.js";
export * from "./sampler/define-features.js";
export * from "./sampler/features.js";
export * from "./sampler/hold-out.js";
export * from "./sampler/streaming-sampler.js";
export * from "./sampler/toy-functions.js";
export { type TfTensor, tf } from "./tensorflow.js";
export * from "./trainer.js";
