import { clamp, lerp } from "@ai4anim/math";
import { LIFT_OFF } from "./phase.js";

/** How hard two legs are pulled to half a cycle apart. */
const COUPLING = 2.5;

/** Lets the ground set the pace of the steps, in place of the motion source. */
export class Cadence {
  /**
   * `haste` is added to the legs' rates, as a share of them. `stepSeconds`, unless 0, is the time from one of two legs'
   * landing to the other's, and `duty` the share of its cycle that a leg is then planted.
   */
  readonly state = { haste: 0, stepSeconds: 0, duty: 0.5 };

  /** Changes the rates of the legs' phases in place. */
  apply(rates: Float64Array, phases: Float64Array): void {
    const { haste, stepSeconds, duty } = this.state;
    if (haste === 0 && stepSeconds === 0) return;
    for (let leg = 0; leg < rates.length; leg++) {
      if (stepSeconds === 0) {
        rates[leg] *= 1 + haste;
        continue;
      }
      const behind = ((this.cycleOf(phases[1 - leg]) - this.cycleOf(phases[leg]) + 1) % 1) - 0.5;
      const seconds = 2 * stepSeconds * (phases[leg] < LIFT_OFF ? duty : 1 - duty);
      rates[leg] = (LIFT_OFF / seconds) * clamp(1 + COUPLING * behind, 0.5, 1.6);
    }
  }

  /** The share of its cycle's time that has passed for a leg. */
  private cycleOf(phase: number): number {
    const { duty } = this.state;
    return phase < LIFT_OFF ? (duty * phase) / LIFT_OFF : lerp(duty, 1, (phase - LIFT_OFF) / (1 - LIFT_OFF));
  }
}
