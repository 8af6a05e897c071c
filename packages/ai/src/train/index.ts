export { localToWorld, type TensorPose, worldToLocal } from "./differentiable/kinematics.js";
export * as quaternions from "./differentiable/quaternions.js";
export * as rotations from "./differentiable/rotations.js";
export * as transforms from "./differentiable/transforms.js";
export * as vectors from "./differentiable/vectors.js";
export { type Shard, type ShardOptions, writeFeatureShards } from "./feature-shards.js";
export { type FitOptions, type FitProgress, type FitResult, fit } from "./fit/fit.js";
export { CHECKPOINT_FILE, type RunResults } from "./fit/run-folder.js";
export type { TrainingData } from "./fit/training-data.js";
export { stopGradient } from "./gradients.js";
export { Block, FilmBlock, RegularizedFilmBlock, SequenceBlock, SpaceTimeBlock } from "./layers/blocks.js";
export { Codebook } from "./layers/codebook.js";
export { Dense, type DenseOptions, dropout } from "./layers/dense.js";
export { Film, FilmDense, type FilmDenseOptions } from "./layers/film.js";
export { type Quantized, Quantizer, type QuantizerOptions } from "./layers/quantizer.js";
export { Variational } from "./layers/variational.js";
export { Model } from "./model.js";
export { Autoencoder, type AutoencoderOptions } from "./networks/autoencoder.js";
export { CategoricalEncoderDecoder, type CategoricalOptions, type SampleSettings } from "./networks/categorical.js";
export {
  CodebookMatching,
  type CodebookMatchingOptions,
  type CodebookMatchingSettings,
} from "./networks/codebook-matching.js";
export { ConditionalFlow, Flow, type FlowSettings } from "./networks/flow.js";
export { Mlp, type MlpOptions, SequentialMlp } from "./networks/mlp.js";
export {
  defineNetwork,
  type Layer,
  meanSquaredError,
  type Network,
  type NetworkContext,
  type NetworkDefinition,
  type Parameter,
} from "./networks/network.js";
export { AdamW, type AdamWOptions, type Rates } from "./optimize/adamw.js";
export {
  type OneCycleOptions,
  oneCycleSchedule,
  type RestartScheduleOptions,
  restartSchedule,
  type Schedule,
} from "./optimize/schedules.js";
export type { BackendOptions } from "./programs.js";
export type { BatchSource } from "./sampler/batch-source.js";
export { DataSampler, type DataSamplerOptions } from "./sampler/data-sampler.js";
export { type DefinedFeatures, defineFeatures, type FeatureDefinition } from "./sampler/define-features.js";
export type { Batch, FeatureFactory, Picks } from "./sampler/features.js";
export { type HoldOutOptions, holdOut } from "./sampler/hold-out.js";
export { StreamingSampler, type StreamingSamplerOptions } from "./sampler/streaming-sampler.js";
export { ToyFunctions, type ToyOptions } from "./sampler/toy-functions.js";
export { type TfTensor, tf } from "./tensorflow.js";
export { type Inspection, Trainer, type TrainerOptions, type TrainingBatch } from "./trainer.js";
