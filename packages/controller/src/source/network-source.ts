import { type Anatomy, clamp, type Pose } from "@ai4anim/math";
import type { FeatureSet } from "../features/feature-set.js";
import { LIFT_OFF } from "../footwork/phase.js";
import type { Tuning } from "../model/tuning.js";
import { Predictions } from "./predictions.js";

/** The targets that a pose is built from. A model also needs "phaseSteps" or "contacts". */
export const POSE_TARGETS: readonly string[] = ["pelvis", "forwards", "ups", "ankles"];

/** The motion source: it plays the network's answers as poses, with feet that are not yet planted. */
export class NetworkSource {
  readonly predictions: Predictions;
  /** Of each leg: its foot's place in root space, which is a better guide than the rotations above it. */
  readonly ankles: Float32Array;
  /** Of each leg, per second. */
  readonly phaseRates: Float64Array;
  private readonly pelvis: Float32Array;
  private readonly forwards: Float32Array;
  private readonly ups: Float32Array;
  private readonly borrowedShare: Float32Array | undefined;
  private readonly times: readonly number[];
  private readonly hasPhases: boolean;
  /** Where the phases' steps, or else the contacts, begin in an answer. */
  private readonly timingStart: number;
  private readonly legs: Anatomy["legs"];

  constructor(
    private readonly features: FeatureSet,
    { handoverHalfLife }: Tuning,
  ) {
    const { output, poseTimes, context, predicted } = features;
    this.predictions = new Predictions(features, handoverHalfLife);
    const { state } = this.predictions;
    ({ ankles: this.ankles, pelvis: this.pelvis, forwards: this.forwards, ups: this.ups } = predicted);
    this.borrowedShare = predicted.borrowed;
    this.legs = context.anatomy.legs;
    this.phaseRates = new Float64Array(this.legs.length);
    this.times = poseTimes;
    this.hasPhases = features.hasTarget("phaseSteps");
    this.timingStart = output.view(state.answer, this.hasPhases ? "phaseSteps" : "contacts").byteOffset / 4;
  }

  /** The share of the pose that is the default style's, where another was asked for. */
  get borrowed(): number {
    return this.borrowedShare ? clamp(this.borrowedShare[0]) : 0;
  }

  /** Lets `dt` seconds pass, and works out how the legs' phases go on from where they are. */
  advance(dt: number, phases: Float64Array): void {
    this.predictions.advance(dt);
    if (this.hasPhases) this.readPhaseRates(dt);
    else this.inferPhaseRates(dt, phases);
  }

  /** Writes the rotations and the pelvis's place of the moment that was last worked out. */
  writePose({ positions, rotations }: Pose): void {
    const { forwards: f, ups: u, pelvis } = this;
    for (let k = 0; k < 3; k++) positions[k] = pelvis[k];
    for (let at = 0, to = 0; at < f.length; at += 3, to += 4) {
      const along = 1 / Math.sqrt(f[at] * f[at] + f[at + 1] * f[at + 1] + f[at + 2] * f[at + 2]);
      const zx = f[at] * along;
      const zy = f[at + 1] * along;
      const zz = f[at + 2] * along;
      let xx = u[at + 1] * zz - u[at + 2] * zy;
      let xy = u[at + 2] * zx - u[at] * zz;
      let xz = u[at] * zy - u[at + 1] * zx;
      const across = 1 / Math.sqrt(xx * xx + xy * xy + xz * xz);
      // Axes that show no rotation leave the one that was there.
      if (!(across < 1e12)) continue;
      xx *= across;
      xy *= across;
      xz *= across;
      const yx = zy * xz - zz * xy;
      const yy = zz * xx - zx * xz;
      const yz = zx * xy - zy * xx;
      const isUpper = zz >= 0;
      const isFirst = isUpper ? xx >= -yy : xx > yy;
      const x = isUpper ? (isFirst ? yz - zy : zx + xz) : isFirst ? 1 + xx - yy - zz : xy + yx;
      const y = isUpper ? (isFirst ? zx - xz : yz + zy) : isFirst ? xy + yx : 1 - xx + yy - zz;
      const z = isUpper ? (isFirst ? xy - yx : 1 - xx - yy + zz) : isFirst ? zx + xz : yz + zy;
      const w = isUpper ? (isFirst ? 1 + xx + yy + zz : xy - yx) : isFirst ? yz - zy : zx - xz;
      const factor = 1 / Math.sqrt(x * x + y * y + z * z + w * w);
      rotations[to] = x * factor;
      rotations[to + 1] = y * factor;
      rotations[to + 2] = z * factor;
      rotations[to + 3] = w * factor;
    }
  }

  private readPhaseRates(dt: number): void {
    const { times, phaseRates, timingStart } = this;
    const { answer, age } = this.predictions.state;
    const count = phaseRates.length;
    for (let leg = 0; leg < count; leg++) phaseRates[leg] = 0;
    for (let pose = 1; pose < times.length; pose++) {
      const end = pose === times.length - 1 ? age : Math.min(age, times[pose]);
      const share = (end - Math.max(age - dt, times[pose - 1])) / (dt * (times[pose] - times[pose - 1]));
      for (let leg = 0; leg < count && share > 0; leg++) {
        // The first pose's step is a correction of the present phase, and is spread over the time to the second.
        const before = pose === 1 ? 0 : answer[timingStart + (pose - 1) * count + leg];
        phaseRates[leg] += share * (answer[timingStart + pose * count + leg] - before);
      }
    }
  }

  /** For a network that predicts contacts: the rates at which each leg would lift or land just when that says. */
  private inferPhaseRates(dt: number, phases: Float64Array): void {
    const { times, legs, timingStart } = this;
    const { answer, age } = this.predictions.state;
    const width = this.features.predicted.contacts.length;
    for (let leg = 0, first = 0; leg < legs.length; first += legs[leg++].soles.length) {
      const isPlanted = phases[leg] < LIFT_OFF;
      let wait = Number.POSITIVE_INFINITY;
      for (let pose = 0, last = 0; pose < times.length && wait > 1; pose++) {
        let contact = 0;
        for (let sole = 0; sole < legs[leg].soles.length; sole++)
          contact = Math.max(contact, answer[timingStart + pose * width + first + sole]);
        // Above 0 once the leg has changed over.
        const change = isPlanted ? 0.5 - contact : contact - 0.5;
        if (change > 0 && times[pose] > age - dt) {
          const early = pose > 0 && last < 0 ? ((times[pose] - times[pose - 1]) * change) / (change - last) : 0;
          wait = Math.max(dt, times[pose] - early - age + dt);
        }
        last = change;
      }
      const horizon = times[times.length - 1];
      if (wait < 1) this.phaseRates[leg] = ((isPlanted ? LIFT_OFF : 1) - phases[leg]) / wait;
      else this.phaseRates[leg] = Math.max(0, (isPlanted ? LIFT_OFF / 2 : 0.9) - phases[leg]) / horizon;
    }
  }
}
