import { createHash } from "node:crypto";
import { createRequire } from "node:module";
import { DataSampler, type TrainingBatch } from "@ai4anim/ai/train";
import type { Motion, Skeleton } from "@ai4anim/animation";
import type { Survey } from "@ai4anim/capture";
import { DEFAULT_STYLE, FRAMERATE } from "@ai4anim/capture/internal";
import { sum } from "@ai4anim/math";
import { type CaptureFigures, measureCapture } from "../metrics/capture-figures.js";
import { MODEL_VERSION, type ModelDescription } from "../model/description.js";
import { createLayouts, type LayoutSizes, type Layouts } from "../model/layouts.js";
import { type Body, createBipedBody } from "./body.js";
import { Coverage, type TrainingClip } from "./coverage.js";
import type { FeatureOptions } from "./features.js";
import { defaultHoldout, findSpareSources } from "./spare-clips.js";

const PATH_TIMES = [0.2, 0.4, 0.6, 0.8];
/** The first 0.2 s are played. The last pose makes the network commit to where a step is going. */
const POSE_TIMES = [0, 1, 2, 3, 4, 6, 9].map((frame) => frame / FRAMERATE);
export const BATCH_SIZE = 128;

/** Settings of the training recipe. */
export interface RecipeOptions {
  /** Default 1. On one machine, the same clips and options give the same result. */
  seed?: number;
  /** The most of the capture to keep out of training, for validation. Default: what exceeds ten minutes, up to 0.05. */
  holdout?: number;
  /** Gets the names of the takes that are kept out, once they are chosen. */
  onHoldout?: (takes: readonly string[]) => void;
}

export type RecipeSampler = DataSampler<Required<TrainingBatch>>;

interface Ingredients {
  readonly skeleton: Skeleton;
  readonly body: Body;
  readonly clips: readonly TrainingClip[];
  readonly styles: readonly string[];
  readonly credits: readonly string[];
  /** What `evaluate` shows beside the model, where it knows the body. */
  readonly measure?: (motions: readonly Motion[]) => CaptureFigures;
}

/** What a controller for any body learns from, given clean clips on its skeleton. It leaves the network open. */
export class Recipe {
  readonly sizes: LayoutSizes;
  readonly layouts: Layouts;
  readonly seed: number;
  private readonly heldOut: readonly string[];
  private readonly clips: readonly TrainingClip[];
  private readonly spareClips: readonly TrainingClip[];
  private readonly coverage: Coverage;

  constructor(
    private readonly ingredients: Ingredients,
    { seed = 1, holdout = defaultHoldout(ingredients.clips), onHoldout }: RecipeOptions,
  ) {
    const { skeleton, body, clips, styles } = ingredients;
    const spare = findSpareSources(clips, body, holdout);
    this.seed = seed;
    this.heldOut = [...spare].sort();
    this.clips = clips.filter(({ source }) => !spare.has(source));
    this.spareClips = clips.filter(({ source }) => spare.has(source));
    this.coverage = new Coverage(this.clips, body);
    this.sizes = {
      jointCount: skeleton.hierarchy.count,
      legs: body.legs,
      styleCount: styles.length,
      pathTimes: PATH_TIMES,
      poseTimes: POSE_TIMES,
    };
    this.layouts = createLayouts(this.sizes);
    onHoldout?.(this.heldOut);
  }

  static forBiped(survey: Survey, options: RecipeOptions): Recipe {
    const styles = [...new Set(survey.clips.map((clip) => clip.style))].sort(
      (a, b) => Number(b === DEFAULT_STYLE) - Number(a === DEFAULT_STYLE) || (a < b ? -1 : 1),
    );
    const { skeleton, ...body } = createBipedBody();
    const clips = survey.clips.map(({ file, take, motion, style, weight }) => ({
      source: take === undefined ? file : `${file}@${take}`,
      motion,
      weight,
      style: styles.indexOf(style),
    }));
    return new Recipe(
      { skeleton, body, styles, clips, credits: survey.manifest?.credits ?? [], measure: measureCapture },
      options,
    );
  }

  /** Runs `work` while the samplers' workers live. There is no validation if no clip can be spared. */
  async withSamplers<Result>(
    work: (training: RecipeSampler, validation: RecipeSampler | undefined) => Promise<Result>,
  ): Promise<Result> {
    const training = this.createSampler(this.clips, (clip, time) => this.coverage.weight(clip, time));
    const validation = this.spareClips.length > 0 ? this.createSampler(this.spareClips) : undefined;
    try {
      return await work(training, validation);
    } finally {
      await Promise.all([training.dispose(), validation?.dispose()]);
    }
  }

  /** `model.json`, but for the checksum of the network. `training` says how that was made. */
  describe(training: ModelDescription["training"]): ModelDescription {
    const { clips, coverage, layouts, seed, heldOut } = this;
    const { skeleton, body, styles, credits, measure } = this.ingredients;
    const { names, parents } = skeleton.hierarchy;
    const seconds = Math.round(sum(clips.map((clip) => clip.motion.duration)));
    return {
      version: MODEL_VERSION,
      styles,
      credits,
      training: { ...training, seed, clips: clips.length, seconds, heldOut },
      skeleton: {
        names,
        parents,
        positions: rounded(skeleton.rest.positions),
        rotations: rounded(skeleton.rest.rotations),
      },
      legs: body.legs,
      features: {
        pathTimes: PATH_TIMES,
        poseTimes: POSE_TIMES,
        input: layouts.input.fields,
        output: layouts.output.fields,
      },
      topSpeeds: rounded(coverage.topSpeeds()),
      stance: rounded(coverage.stance()),
      capture: measure?.(clips.map((clip) => clip.motion)),
    };
  }

  /** Differs if any clip that is trained on does. */
  fingerprint(): string {
    const hash = createHash("sha256");
    for (const { motion, style, weight } of this.clips)
      hash.update(motion.positions).update(motion.rotations).update(`${this.ingredients.styles[style]} ${weight}`);
    return hash.digest("hex").slice(0, 12);
  }

  private createSampler(
    clips: readonly TrainingClip[],
    weight?: (clip: number, time: number) => number,
  ): RecipeSampler {
    const featureOptions: FeatureOptions = {
      body: this.ingredients.body,
      sizes: this.sizes,
      clipStyles: clips.map((clip) => clip.style),
      missingStyles: this.coverage.missingStyles(this.sizes.styleCount),
    };
    return new DataSampler(
      clips.map((clip) => clip.motion),
      {
        features: createRequire(import.meta.url).resolve("#features"),
        featureOptions,
        framerate: FRAMERATE,
        batchSize: BATCH_SIZE,
        endPadding: POSE_TIMES[POSE_TIMES.length - 1],
        mode: "weighted",
        weight,
        seed: this.seed,
        workers: 1,
      },
    );
  }
}

function rounded(values: ArrayLike<number>): number[] {
  return Array.from(values, (value) => Number(value.toFixed(5)));
}
