import { q4, quat, quatAt, setQuatAt, smoothStep } from "@ai4anim/math";
import { closedShare } from "../model/tuning.js";

/** Rotations as xyzw, and then points as xyz and one unused number: four numbers for each channel. */
export type Channels = Float32Array;

/** Of the speed at which a channel coasts on. */
const COASTING_HALF_LIFE = 0.06;

/**
 * Hides jumps in channels. From a jump on, what was shown coasts on as it was moving, and fades into the new motion.
 * The old motion is not needed for that, so a blend can interrupt any other.
 */
export class InertialBlend {
  readonly state: {
    /** How many ticks `last` and `before` hold. */
    known: number;
    readonly last: Channels;
    readonly before: Channels;
    readonly coasted: Channels;
    /** Per second. Those of rotations are halved rotation vectors. */
    readonly rates: Channels;
    /** Of rotations: from the coasted one to the new one, on the last tick. */
    readonly turns: Channels;
    /** 1 where the blend starts from the plain motion, which goes on and need not coast. */
    readonly isLive: Uint8Array;
    /** In seconds. A length is 0 where there is no blend. */
    readonly ages: Float64Array;
    readonly lengths: Float64Array;
  };
  private readonly strides: Float64Array;
  private readonly from = q4();
  private readonly to = q4();
  private readonly turn = q4();

  constructor(
    private readonly rotationCount: number,
    count: number,
  ) {
    const [last, before, coasted, rates, turns] = [0, 0, 0, 0, 0].map(() => new Float32Array(4 * count));
    const [ages, lengths] = [0, 0].map(() => new Float64Array(count));
    this.state = { known: 0, last, before, coasted, rates, turns, isLive: new Uint8Array(count), ages, lengths };
    this.strides = new Float64Array(count);
  }

  /** The channel jumps on this tick. `wasPlain` says that no action moved it until now. */
  begin(channel: number, seconds: number, wasPlain: boolean, dt: number): void {
    const { from, to } = this;
    const { known, last, before, coasted, rates, turns, isLive, ages, lengths } = this.state;
    isLive[channel] = known < 2 || (wasPlain && lengths[channel] === 0) ? 1 : 0;
    ages[channel] = 0;
    lengths[channel] = seconds;
    setQuatAt(turns, channel, quat.identity(to));
    setQuatAt(coasted, channel, quatAt(last, channel, to));
    quatAt(before, channel, from);
    if (channel >= this.rotationCount) for (let k = 0; k < 3; k++) to[k] -= from[k];
    else {
      quat.multiply(to, to, quat.conjugate(from, from));
      quat.ln(to, quat.scale(to, to, to[3] < 0 ? -1 : 1));
    }
    to[3] = 0;
    setQuatAt(rates, channel, quat.scale(to, to, 1 / dt));
  }

  /** From 0 to 1 and back in the course of a point's blend, times how far it has to go over the ground. */
  strideOf(channel: number): number {
    return this.strides[channel];
  }

  /** Changes `values` in place. `plain` is the motion without actions. Returns whether any blend goes on. */
  apply(values: Channels, plain: Channels, dt: number): boolean {
    const { state, strides, from, to } = this;
    const { coasted, isLive, ages, lengths } = state;
    const kept = 1 - closedShare(dt, COASTING_HALF_LIFE);
    let isBlending = false;
    strides.fill(0);
    for (let channel = 0; channel < lengths.length; channel++) {
      if (lengths[channel] === 0) continue;
      ages[channel] += dt;
      const done = ages[channel] / lengths[channel];
      if (done >= 1) {
        lengths[channel] = 0;
        continue;
      }
      isBlending = true;
      if (!isLive[channel]) this.coast(channel, kept, dt);
      quatAt(isLive[channel] ? plain : coasted, channel, from);
      quatAt(values, channel, to);
      if (channel < this.rotationCount) this.fadeRotation(channel, smoothStep(done));
      else {
        strides[channel] = Math.sqrt((to[0] - from[0]) ** 2 + (to[2] - from[2]) ** 2) * Math.sin(Math.PI * done);
        quat.lerp(to, from, to, smoothStep(done));
      }
      setQuatAt(values, channel, to);
    }
    state.before.set(state.last);
    state.last.set(values);
    state.known = Math.min(2, state.known + 1);
    return isBlending;
  }

  private coast(channel: number, kept: number, dt: number): void {
    const { from, turn } = this;
    const { coasted, rates } = this.state;
    setQuatAt(rates, channel, quat.scale(turn, quatAt(rates, channel, turn), kept));
    quat.scale(turn, turn, dt);
    quatAt(coasted, channel, from);
    if (channel < this.rotationCount) quat.multiply(from, quat.exp(turn, turn), from);
    else quat.add(from, from, turn);
    setQuatAt(coasted, channel, from);
  }

  /** The shorter way round at first, and from then on the same way, also where the new motion turns on past a half turn. */
  private fadeRotation(channel: number, weight: number): void {
    const { from, to, turn } = this;
    const { turns } = this.state;
    quat.multiply(turn, to, quat.conjugate(turn, from));
    if (quat.dot(turn, quatAt(turns, channel, to)) < 0) quat.scale(turn, turn, -1);
    setQuatAt(turns, channel, turn);
    quat.multiply(to, quat.pow(turn, turn, weight), from);
  }
}
