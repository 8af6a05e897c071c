import type { ClipFuture, Frame, FutureFrame, History, PathPoint } from "@ai4anim/controller";
import {
  createFrame,
  createPathPoint,
  type FeatureSet,
  LIFT_OFF,
  OBSERVED_SECONDS,
} from "@ai4anim/controller/internal";
import type { Body } from "./body.js";
import type { Variation, VariationReader } from "./variation.js";

const wrapPhase = (phase: number): number => phase - Math.floor(phase);

/** One moment of a varied clip, as the features see it: the same `History` and `Intent` that playback gives them. */
export class ClipMoment implements ClipFuture {
  readonly history: History & { readonly phases: Float64Array };
  readonly now: Frame;
  readonly path: readonly PathPoint[];
  readonly styles: Float32Array;
  name = "";
  nextLeg = 0;
  private variation!: Variation;
  /** The phases that were observed, counting on through all steps. */
  private readonly counted: Float64Array;
  private readonly future: FutureFrame & {
    phaseSteps: Float64Array;
    planted: Uint8Array;
    name: string;
    turnRate: number;
    borrowed: number;
  };
  private readonly views: readonly Float32Array[];
  private readonly onePose: Float32Array;

  constructor(
    private readonly features: FeatureSet,
    private readonly reader: VariationReader,
    { skeleton: { rest }, anatomy: { legs } }: Body,
  ) {
    this.now = createFrame(rest);
    this.history = { now: createFrame(rest), before: createFrame(rest), phases: new Float64Array(legs.length) };
    this.counted = new Float64Array(legs.length);
    this.path = features.context.pathTimes.map(createPathPoint);
    this.styles = new Float32Array(features.context.styleCount);
    const perLeg = { phaseSteps: new Float64Array(legs.length), planted: new Uint8Array(legs.length) };
    this.future = { ...createFrame(rest), name: "", vx: 0, vz: 0, turnRate: 0, borrowed: 0, ...perLeg };
    this.onePose = new Float32Array(features.onePose.width);
    this.views = features.targets.map(({ name }) => features.onePose.view(this.onePose, name));
  }

  /** The history is `lag` seconds behind the moment, and each leg's phase is off by what `phaseError` gives. */
  moveTo(variation: Variation, style: number, lag = 0, phaseError: () => number = () => 0): void {
    const { reader, history, counted } = this;
    this.variation = variation;
    this.name = this.future.name = variation.clip.motion.name;
    this.styles.fill(0)[style] = 1;
    this.future.borrowed = Number(style !== variation.clip.style);
    reader.frameAt(this.now, variation, 0);
    reader.frameAt(history.now, variation, -lag);
    reader.frameAt(history.before, variation, -lag - OBSERVED_SECONDS);
    for (const [i, time] of this.features.context.pathTimes.entries()) reader.rootAt(this.path[i], variation, time);
    let nearest = -1;
    for (let leg = 0; leg < counted.length; leg++) {
      counted[leg] = reader.phaseAt(leg, variation, -lag) + phaseError();
      history.phases[leg] = wrapPhase(counted[leg]);
      const nearness = wrapPhase(reader.phaseAt(leg, variation, 0) + LIFT_OFF);
      if (nearness > nearest) [nearest, this.nextLeg] = [nearness, leg];
    }
  }

  /** Puts the leg that lifts next at least so far on in its phase, as the footwork does when it sets off. */
  startNextLeg(least: number): void {
    const { history, counted, nextLeg } = this;
    const push = Math.max(0, least - history.phases[nextLeg]);
    history.phases[nextLeg] += push;
    counted[nextLeg] += push;
  }

  /** Moves a foot of the history over the ground, and leaves its velocity. */
  misplaceFoot(leg: number, x: number, z: number): void {
    for (const { pose } of [this.history.now, this.history.before]) {
      for (const joint of this.features.context.anatomy.legs[leg].soles) {
        pose.positions[3 * joint] += x;
        pose.positions[3 * joint + 2] += z;
      }
    }
  }

  ahead(seconds: number): FutureFrame {
    const { future, reader, variation, counted } = this;
    reader.frameAt(future, variation, seconds);
    future.turnRate = reader.rootAt(future, variation, seconds);
    for (let leg = 0; leg < counted.length; leg++) {
      const phase = reader.phaseAt(leg, variation, seconds);
      future.phaseSteps[leg] = phase - counted[leg];
      future.planted[leg] = Number(wrapPhase(phase) < LIFT_OFF);
    }
    return future;
  }

  /** Fills one row of a batch. */
  write(input: Float32Array, target: Float32Array, row: number): void {
    const { features, views } = this;
    const { poseTimes, targets, context } = features;
    input.set(features.describeClip(this.history, this), row * features.input.width);
    for (const [pose, time] of poseTimes.entries()) {
      const frame = this.ahead(time);
      let start = row * features.output.width;
      for (const [i, view] of views.entries()) {
        targets[i].fromClip(view, frame, context);
        target.set(view, start + pose * view.length);
        start += poseTimes.length * view.length;
      }
    }
  }
}
