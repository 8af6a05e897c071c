import { FeatureLayout, InputError, type Shape } from "@ai4anim/math";
import type { Command } from "../command.js";
import { CONTROLS } from "./controls.js";
import type { ClipFuture, Control, Feature, FeatureContext, History, Intent, Observation, Target } from "./feature.js";
import { OBSERVATIONS } from "./observations.js";
import { TARGETS } from "./targets.js";

const STANDARD_FEATURES: readonly Feature[] = [...OBSERVATIONS, ...CONTROLS, ...TARGETS];

/** The features of one model, in order, with their places in a row of the network's input and output. */
export class FeatureSet {
  readonly inputs: readonly (Observation | Control)[];
  readonly targets: readonly Target[];
  readonly input: FeatureLayout;
  readonly output: FeatureLayout;
  /** The targets at one time. */
  readonly onePose: FeatureLayout;
  /** The row that was last worked out. */
  readonly row: Float32Array;
  /** The targets at the moment that was last worked out, for whichever character; and the same by name. */
  readonly predictedRow: Float32Array;
  readonly predicted: Readonly<Record<string, Float32Array>>;
  /** For each target, its width in one pose. The poses of a target lie one after another in an answer. */
  readonly targetWidths: Int32Array;
  private readonly views: readonly Float32Array[];

  /** `names` may be those of our features and of `custom` ones. `source` names the model in errors. */
  constructor(
    names: readonly string[],
    readonly context: FeatureContext,
    readonly poseTimes: readonly number[],
    custom: readonly Feature[] = [],
    source = "The model",
  ) {
    const known = [...STANDARD_FEATURES, ...custom];
    const taken = known.find(({ name }, i) => known.findIndex((other) => other.name === name) !== i);
    if (taken) throw new InputError("bad-features", `Two features are named "${taken.name}". Rename yours.`);
    const features = names.map((name) => {
      const feature = known.find((other) => other.name === name);
      if (feature) return feature;
      const remedy = 'Pass the features that it was trained with in the option "features", or update ai4anim.';
      throw new InputError(
        "unknown-feature",
        `${source}: it uses the feature "${name}", which is not known. ${remedy}`,
      );
    });
    const field = ({ name, shape }: Feature): { name: string; shape: Shape } => ({
      name,
      shape: typeof shape === "function" ? shape(context) : shape,
    });
    this.inputs = features.filter((feature) => feature.kind !== "target");
    this.targets = features.filter((feature) => feature.kind === "target");
    this.input = new FeatureLayout(this.inputs.map(field));
    this.onePose = new FeatureLayout(this.targets.map(field));
    this.output = new FeatureLayout(
      this.onePose.fields.map(({ name, shape }) => ({ name, shape: [poseTimes.length, ...shape] })),
    );
    this.row = new Float32Array(this.input.width);
    this.predictedRow = new Float32Array(this.onePose.width);
    this.predicted = this.onePose.unpack(this.predictedRow);
    this.targetWidths = Int32Array.from(this.targets, ({ name }) => this.predicted[name].length);
    this.views = this.inputs.map(({ name }) => this.input.view(this.row, name));
  }

  hasTarget(name: string): boolean {
    return this.targets.some((target) => target.name === name);
  }

  /** The input in playback. The next call overwrites it. */
  describeCommand(history: History, intent: Intent, command: Command): Float32Array {
    const { inputs, views, context } = this;
    this.observe(history);
    for (let i = 0; i < inputs.length; i++) {
      const feature = inputs[i];
      if (feature.kind === "control") feature.fromCommand(views[i], intent, context, command);
    }
    return this.row;
  }

  /** The input in training. The next call overwrites it. */
  describeClip(history: History, future: ClipFuture): Float32Array {
    this.observe(history);
    for (const [i, feature] of this.inputs.entries())
      if (feature.kind === "control") feature.fromClip(this.views[i], future, this.context);
    return this.row;
  }

  private observe(history: History): void {
    const { inputs, views, context } = this;
    this.row.fill(0);
    for (let i = 0; i < inputs.length; i++) {
      const feature = inputs[i];
      if (feature.kind === "observation") feature.observe(views[i], history, context);
    }
  }
}
