import { type Beat, clamp, lerp, ratio } from "@ai4anim/math";
import type { Stride } from "./gait.js";
import { LIFT_OFF } from "./phase.js";

/** A leg that is a share of a stride behind the others goes faster by this times that share, within the limits below. */
const COUPLING = 5;
const [SLOWEST, FASTEST] = [0.35, 1.9];
/** The share of the gap to a faster command that the legs act on at once. */
const ANTICIPATION = 0.3;
/** How much faster the legs go for each radian that a step must turn through. */
const TURNING_HASTE = 0.6;
/** A leg in the air has this many times the say of a planted one, which can wait. */
const SAY_IN_AIR = 2;

/**
 * Keeps a creature's legs in step, as its gaits have them at each speed: each leg is drawn towards the phase that the
 * others imply. Left to a network, four legs drift apart and a gallop falls to pieces. It holds no state.
 */
export class Rhythm {
  private readonly rates: Float64Array;
  private readonly implied: Float64Array;

  /** `beats` has a list for each style, by rising speed. Beyond a style's last, the first style's are used. */
  constructor(private readonly beats: readonly (readonly Beat[])[]) {
    this.rates = new Float64Array(beats[0][0].duties.length);
    this.implied = new Float64Array(this.rates.length);
  }

  /** How fast each leg's phase should run, per second. */
  ratesAt(phases: Float64Array, stride: Stride, styleWeights: Float64Array): Float64Array {
    const { rates, implied } = this;
    const wanted = Math.sqrt(stride.goalX * stride.goalX + stride.goalZ * stride.goalZ);
    const speed = stride.speed + ANTICIPATION * Math.max(0, wanted - stride.speed);
    let beats = this.beats[0];
    for (let style = 1; style < this.beats.length; style++) {
      const own = this.beats[style];
      if (styleWeights[style] > 0.5 && own.length > 0 && speed <= own[own.length - 1].speed) beats = own;
    }
    let above = 1;
    while (above < beats.length - 1 && beats[above].speed < speed) above++;
    const from = beats[above - 1];
    const to = beats[above];
    const share = ratio(speed, from.speed, to.speed);
    const hasteOfTurn = TURNING_HASTE * Math.abs(stride.restYaw) * ratio(speed, beats[beats.length - 1].speed / 3, 0);
    const rate = lerp(from.rate, to.rate, share) * (1 + hasteOfTurn);

    let sin = 0;
    let cos = 0;
    for (let leg = 0; leg < rates.length; leg++) {
      const duty = lerp(from.duties[leg], to.duties[leg], share);
      const isPlanted = phases[leg] < LIFT_OFF;
      const perPhase = isPlanted ? duty / LIFT_OFF : (1 - duty) / (1 - LIFT_OFF);
      const sinceMiddle = duty / 2 + (phases[leg] - LIFT_OFF) * perPhase;
      implied[leg] = lerp(from.middles[leg], to.middles[leg], share) + sinceMiddle;
      rates[leg] = rate / perPhase;
      sin += (isPlanted ? 1 : SAY_IN_AIR) * Math.sin(2 * Math.PI * implied[leg]);
      cos += (isPlanted ? 1 : SAY_IN_AIR) * Math.cos(2 * Math.PI * implied[leg]);
    }
    const shared = Math.atan2(sin, cos) / (2 * Math.PI);
    for (let leg = 0; leg < rates.length; leg++) {
      const lag = shared - implied[leg] - Math.round(shared - implied[leg]);
      rates[leg] *= clamp(1 + COUPLING * lag, SLOWEST, FASTEST);
    }
    return rates;
  }
}
