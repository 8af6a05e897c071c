import { InputError } from "@ai4anim/math";
import { allFinite } from "@ai4anim/math/internal";
import { ActionLibrary } from "../actions/library.js";
import type { Evaluator } from "../evaluator/index.js";
import type { Feature } from "../features/feature.js";
import { FeatureSet } from "../features/feature-set.js";
import { LegShape } from "../footwork/foot.js";
import { Bones } from "../frame.js";
import { Carriages } from "../source/carriage.js";
import { POSE_TARGETS } from "../source/network-source.js";
import { carriageOfPose, type StylePose, usualCarriage } from "../source/pose-style.js";
import { type ControllerSkeleton, MODEL_REMEDY, type ModelDescription, skeletonOf } from "./description.js";
import type { StoredModel } from "./model-files.js";
import { overrideTuning } from "./parse-description.js";
import type { Tuning } from "./tuning.js";

/** What may be added to a model as it loads. All characters that share the model share these. */
export interface ModelOptions {
  /** Further styles by name, each from one pose. */
  styles?: Readonly<Record<string, StylePose>>;
  /** Replaces fields of the model's own tuning. */
  tuning?: Partial<Tuning>;
  /** The features of your own that the model was trained with. */
  features?: readonly Feature[];
}

/** A trained controller, ready to run. It holds no character's state. */
export class Model {
  readonly description: ModelDescription;
  readonly skeleton: ControllerSkeleton;
  /** Those that it has learnt, and then those from poses. */
  readonly styles: readonly string[];
  readonly features: FeatureSet;
  readonly bones: Bones;
  readonly legs: readonly LegShape[];
  readonly carriages: Carriages;
  readonly actions: ActionLibrary;
  /** Room for one answer of the network. */
  readonly answer: Float32Array;
  /** The state of a character that stands at the origin, which each new one starts from. */
  standing: object | undefined;
  private readonly fileName: string;

  /** Without an evaluator, whoever steps a character must run the network. */
  constructor(
    { description: stored, locations }: Omit<StoredModel, "network">,
    readonly evaluator: Evaluator | undefined,
    { styles = {}, tuning, features }: ModelOptions = {},
  ) {
    const description = tuning ? { ...stored, tuning: overrideTuning(stored.tuning, tuning) } : stored;
    const { anatomy, skeleton } = description;
    const { input, output, pathTimes, poseTimes } = description.features;
    this.description = description;
    this.fileName = locations.network;
    this.skeleton = skeletonOf(description);
    this.features = new FeatureSet(
      [...input, ...output].map(({ name }) => name),
      { jointCount: skeleton.names.length, anatomy, styleCount: description.styles.length, pathTimes },
      poseTimes,
      features,
      locations.description,
    );
    const has = (name: string): boolean => this.features.hasTarget(name);
    if (
      JSON.stringify([this.features.input.fields, this.features.output.fields]) !== JSON.stringify([input, output]) ||
      !(POSE_TARGETS.every(has) && (has("phaseSteps") || has("contacts"))) ||
      (description.carriages ?? description.styles).length !== description.styles.length
    )
      throw new InputError(
        "bad-model",
        `${locations.description}: its features do not fit its skeleton and styles. ${MODEL_REMEDY}`,
      );
    this.answer = new Float32Array(this.features.output.width);
    this.bones = new Bones(this.skeleton);
    this.actions = new ActionLibrary(this.skeleton, anatomy, description.actions);
    this.legs = anatomy.legs.map((leg) => new LegShape(description, leg, this.bones));

    const taken = Object.keys(styles).find((name) => description.styles.includes(name));
    if (taken !== undefined)
      throw new InputError("bad-style", `The model has a style "${taken}" already. Choose another name.`);
    const usual = usualCarriage(description);
    const carriages = [
      ...(description.carriages ?? description.styles.map(() => usual)),
      ...Object.entries(styles).map(([name, pose]) => carriageOfPose(description, usual, pose, name)),
    ];
    this.styles = [...description.styles, ...Object.keys(styles)];
    this.carriages = new Carriages(skeleton.parents, anatomy, carriages, description.styles.length);
  }

  /** The error for a network that does not take and give the rows that the description says. */
  misfitError(fault: string): InputError {
    const { input, output } = this.features;
    const need = `model.json needs one input of [1, ${input.width}], and a first output of [1, ${output.width}]`;
    return new InputError("bad-model", `${this.fileName}: ${fault}. ${need}.`);
  }

  /** Throws unless all of an answer's values are finite. */
  checkAnswer(answer: Float32Array): void {
    if (allFinite(answer)) return;
    const cause = "it answers with values that are not finite. Train it for longer, or with more noise on its input";
    throw new InputError("bad-model", `${this.fileName}: ${cause}.`);
  }

  /** Our own evaluator. Throws for a graph that it cannot run. */
  requireEvaluator(): Evaluator {
    if (this.evaluator) return this.evaluator;
    const remedy = 'Load it with Biped of "@ai4anim/locomotion", and await its update, which uses ONNX Runtime';
    throw new InputError(
      "needs-onnx-runtime",
      `${this.fileName}: this graph has operations that step cannot run. ${remedy}.`,
    );
  }
}
