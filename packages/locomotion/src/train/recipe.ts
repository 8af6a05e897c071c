import { createHash } from "node:crypto";
import { pathToFileURL } from "node:url";
import { DataSampler, type TrainingBatch } from "@ai4anim/ai/train";
import type { Pack, Survey } from "@ai4anim/capture";
import { createBipedFigure, DEFAULT_STYLE, FRAMERATE } from "@ai4anim/capture/internal";
import type { Feature } from "@ai4anim/controller";
import { FeatureSet, MODEL_VERSION, type ModelDescription } from "@ai4anim/controller/internal";
import { InputError, messageOf, type Pose, sum } from "@ai4anim/math";
import { measureCapture } from "../metrics/capture-figures.js";
import { walkerOf } from "../metrics/subject.js";
import type { Body } from "./body.js";
import { Coverage } from "./coverage.js";
import { rounded } from "./format-json.js";
import { CODEBOOK, type NetworkDesign, PERCEPTRON } from "./network.js";
import { describeActions, describeGaits } from "./pack-description.js";
import { Postures } from "./postures.js";
import { createRows } from "./rows.js";
import { defaultHoldout, findSpareSources } from "./spare-clips.js";
import { TrackedClip, type TrainingClip } from "./tracked-clip.js";
import { findTuning } from "./tuning.js";

export const BATCH_SIZE = 128;

/** Settings of the training recipe. */
export interface RecipeOptions {
  /** Default 1. On one machine, the same clips and options give the same result. */
  seed?: number;
  /** The most of the capture to keep out of training, for validation. Default: what exceeds ten minutes, up to 0.05. */
  holdout?: number;
  /** Gets the names of the takes that are kept out, once they are chosen. */
  onHoldout?: (takes: readonly string[]) => void;
  /** Features of your own, or the path or URL of a module that exports their list by default. Load the model with the same. */
  features?: readonly Feature[] | string | URL;
}

export type RecipeSampler = DataSampler<Required<TrainingBatch>>;

interface Ingredients {
  readonly body: Body;
  readonly clips: readonly TrainingClip[];
  readonly styles: readonly string[];
  readonly credits: readonly string[];
  readonly pack?: Pack;
  /** Whether the skeleton is its own, and no person's. */
  readonly isCreature: boolean;
  readonly design: NetworkDesign;
  readonly customFeatures?: readonly Feature[];
}

/** What a controller for any body learns from, given clean clips on its skeleton. */
export class Recipe {
  readonly features: FeatureSet;
  readonly design: NetworkDesign;
  readonly seed: number;
  private readonly heldOut: readonly string[];
  private readonly clips: readonly TrackedClip[];
  private readonly spareClips: readonly TrackedClip[];
  private readonly coverage: Coverage;
  private readonly postures: Postures;
  private readonly stance: Pose;

  constructor(
    private readonly ingredients: Ingredients,
    { seed = 1, holdout = defaultHoldout(ingredients.clips), onHoldout }: RecipeOptions,
  ) {
    const { body, styles, design, customFeatures = [] } = ingredients;
    const clips = ingredients.clips.map((clip) => new TrackedClip(clip, body.anatomy));
    const whole = new Coverage(clips, body, styles.length);
    const spare = findSpareSources(clips, whole, holdout);
    this.seed = seed;
    this.design = design;
    this.heldOut = [...spare].sort();
    this.clips = clips.filter(({ source }) => !spare.has(source));
    this.spareClips = clips.filter(({ source }) => spare.has(source));
    this.coverage = spare.size > 0 ? new Coverage(this.clips, body, styles.length) : whole;
    this.postures = new Postures(this.clips, body, this.coverage);
    this.stance = this.postures.stance();
    this.features = new FeatureSet(
      [...design.features, ...customFeatures.map(({ name }) => name)],
      {
        jointCount: body.skeleton.hierarchy.count,
        anatomy: body.anatomy,
        styleCount: styles.length,
        pathTimes: design.pathTimes,
      },
      design.poseTimes,
      customFeatures,
    );
    onHoldout?.(this.heldOut);
  }

  static async forSurvey(survey: Survey, options: RecipeOptions, design: NetworkDesign = PERCEPTRON): Promise<Recipe> {
    const styles = [...new Set(survey.clips.map((clip) => clip.style))].sort(
      (a, b) => Number(b === DEFAULT_STYLE) - Number(a === DEFAULT_STYLE) || (a < b ? -1 : 1),
    );
    const clips = survey.clips.map(({ file, take, motion, style, weight, isMade }) => ({
      source: take === undefined ? file : `${file}@${take}`,
      motion,
      weight,
      isMade,
      style: styles.indexOf(style),
    }));
    const credits = survey.manifest?.credits ?? [];
    const customFeatures = await loadFeatures(options.features);
    const biped = createBipedFigure();
    const { skeleton = biped.skeleton, anatomy = biped.anatomy } = survey;
    return new Recipe(
      {
        body: { skeleton, anatomy, agility: survey.pack?.agility },
        styles,
        clips,
        credits,
        design,
        customFeatures,
        pack: survey.pack,
        isCreature: survey.creature !== undefined,
      },
      options,
    );
  }

  /** There is no validation if no clip can be spared. */
  createSamplers(): { training: RecipeSampler; validation: RecipeSampler | undefined } {
    return {
      training: this.createSampler(this.clips, (clip, time) => this.coverage.weight(clip, time)),
      validation: this.spareClips.length > 0 ? this.createSampler(this.spareClips) : undefined,
    };
  }

  /** `model.json`, but for the checksum of the network. `training` says how that was made, and `mesh` where a creature's is. */
  describe(training: ModelDescription["training"], mesh?: string): ModelDescription {
    const { clips, coverage, features, design, seed, heldOut, stance } = this;
    const { body, styles, credits, pack, isCreature } = this.ingredients;
    const { hierarchy, rest } = body.skeleton;
    const seconds = Math.round(sum(clips.map((clip) => clip.motion.duration)));
    const tuning = findTuning(clips, body, coverage, stance);
    const creature = pack && isCreature ? describeGaits(pack, styles, coverage.topSpeeds()[0], mesh) : undefined;
    return {
      version: MODEL_VERSION,
      styles,
      credits,
      training: { ...training, seed, clips: clips.length, seconds, heldOut },
      skeleton: {
        names: hierarchy.names,
        parents: hierarchy.parents,
        positions: rounded(rest.positions),
        rotations: rounded(rest.rotations),
      },
      anatomy: body.anatomy,
      tuning: design === CODEBOOK ? { ...tuning, mostWaistTwist: 0 } : tuning,
      creature,
      features: {
        pathTimes: design.pathTimes,
        poseTimes: design.poseTimes,
        input: features.input.fields,
        output: features.output.fields,
      },
      topSpeeds: rounded(coverage.topSpeeds()),
      stance: rounded(stance.positions),
      carriages: this.postures.carriages(styles.length).map(({ rotations, freedom, height }) => ({
        rotations: rounded(rotations),
        freedom: rounded(freedom),
        height: rounded([height])[0],
      })),
      capture: measureCapture(
        styles.map((_, style) => clips.filter((clip) => clip.style === style).map(({ motion }) => motion)),
        walkerOf({ ...body, creature }),
      ),
      actions: pack && describeActions(pack, body),
    };
  }

  /** Differs if any clip that is trained on does. */
  fingerprint(): string {
    const hash = createHash("sha256");
    for (const { motion, style, weight } of this.clips)
      hash.update(motion.positions).update(motion.rotations).update(`${this.ingredients.styles[style]} ${weight}`);
    return hash.digest("hex").slice(0, 12);
  }

  /** Rows are made on this thread, straight from the clips, so no second copy of those is ever in memory. */
  private createSampler(clips: readonly TrackedClip[], weight?: (clip: number, time: number) => number): RecipeSampler {
    const { features, coverage, stance } = this;
    return new DataSampler(
      clips.map((clip) => clip.motion),
      {
        features: () => createRows(clips, { body: this.ingredients.body, features, coverage, stance }),
        framerate: FRAMERATE,
        batchSize: BATCH_SIZE,
        endPadding: features.poseTimes[features.poseTimes.length - 1],
        mode: "weighted",
        weight,
        seed: this.seed,
      },
    );
  }
}

async function loadFeatures(source: RecipeOptions["features"] = []): Promise<readonly Feature[]> {
  if (typeof source !== "string" && !(source instanceof URL)) return source;
  const url = `${source}`.startsWith("file:") ? `${source}` : pathToFileURL(`${source}`).href;
  const { default: features } = await import(url).catch((error: unknown) => {
    throw new InputError("bad-features", `${source}: this module of features cannot be loaded (${messageOf(error)}).`);
  });
  if (Array.isArray(features)) return features;
  throw new InputError("bad-features", `${source}: its default export must be a list of features.`);
}
