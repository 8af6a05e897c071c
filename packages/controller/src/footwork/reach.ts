import { clamp, lerp, type Pose, ratio, smoothStep } from "@ai4anim/math";
import { closedShare, type Tuning } from "../model/tuning.js";
import type { Foot, LegShape } from "./foot.js";
import { LIFT_OFF, swingOf } from "./phase.js";

/** The share of its length that a leg is stretched to before the pelvis sinks. */
const LONGEST_REACH = 0.992;
/** A trailing leg may be this much longer than the source's, as a share of its length, and always as long as the second. */
const [TRAILING_SLACK, EASY_REACH] = [0.004, 0.955];
/** In radians per second. */
const HEEL_RATE = 6;
/** Half-lives, in the tuning's `stepSeconds`. */
const [SINKING, RISING] = [0.12, 0.3];

/**
 * Helps legs to reach feet that are further away than the source's, as a body does: a trailing foot rolls onto its toes,
 * a lifted one rises, and only then does the pelvis sink. Else a knee would snap straight at the end of each step.
 */
export class Reach {
  readonly state = { drop: 0 };

  constructor(
    private readonly shapes: readonly LegShape[],
    private readonly feet: readonly Foot[],
    private readonly phases: Float64Array,
    private readonly tuning: Tuning,
    private readonly legLength: number,
  ) {}

  /** `ankles` are the source's. `heights` are those of the ankles to be reached, and may be raised. */
  apply({ positions }: Pose, ankles: Float32Array, heights: Float64Array, dt: number): void {
    const { shapes, feet, state, tuning } = this;
    let needed = 0;
    for (let leg = 0; leg < feet.length; leg++) {
      const foot = feet[leg];
      const at = 3 * shapes[leg].hip;
      const { length } = shapes[leg].ik;
      const apart = (foot.x - positions[at]) ** 2 + (foot.z - positions[at + 2]) ** 2;
      const down = positions[at + 1] - heights[leg];
      const lacking = down - Math.sqrt(Math.max(0, (LONGEST_REACH * length) ** 2 - apart));
      let span = 0;
      for (let k = 0; k < 3; k++) span += (ankles[3 * leg + k] - positions[at + k]) ** 2;
      const easy = length * clamp(Math.sqrt(span) / length + TRAILING_SLACK, EASY_REACH, LONGEST_REACH);
      const strain = down - state.drop - Math.sqrt(Math.max(0, easy * easy - apart));
      const swing = swingOf(this.phases[leg]);
      if (this.phases[leg] < LIFT_OFF)
        needed = Math.max(needed, lacking * (1 - this.liftHeel(leg, positions, strain, dt)));
      else {
        foot.heelLift *= 1 - closedShare(dt, RISING * tuning.stepSeconds);
        const rising = smoothStep(ratio(swing, 0, 0.3)) * smoothStep(ratio(swing, 0.7, 0.4));
        heights[leg] += rising * clamp(strain, 0, tuning.mostPelvisDrop * this.legLength);
        needed = Math.max(needed, lacking * ratio(swing, 0.5, 0.9));
      }
    }
    needed = Math.min(needed, tuning.mostPelvisDrop * this.legLength);
    state.drop +=
      (needed - state.drop) * closedShare(dt, (needed > state.drop ? SINKING : RISING) * tuning.stepSeconds);
    if (state.drop < 1e-9) state.drop = 0;
    for (let y = 1; y < positions.length; y += 3) positions[y] -= state.drop;
  }

  /** Rolls a trailing foot on until its ankle is higher by `strain`. Returns the share of the leg's lack that this can meet. */
  private liftHeel(leg: number, positions: Float32Array, strain: number, dt: number): number {
    const { hasSole, footLength, hip, ankle, soles } = this.shapes[leg];
    const foot = this.feet[leg];
    if (!hasSole) return 0;
    const sin = Math.sin(foot.yaw);
    const cos = Math.cos(foot.yaw);
    const behind = (positions[3 * hip] - foot.x) * sin + (positions[3 * hip + 2] - foot.z) * cos;
    const trailing = ratio(behind, footLength, 2 * footLength);
    const toe = 3 * soles[soles.length - 1];
    // An ankle that is over its toes can go no higher.
    const toeAhead =
      (positions[toe] - positions[3 * ankle]) * sin + (positions[toe + 2] - positions[3 * ankle + 2]) * cos;
    const room = ratio(toeAhead, -footLength / 4, footLength / 2);
    const wanted = ((strain > 0 ? trailing * room : 0.3) * strain) / footLength;
    const kept = 1 - (1 - trailing) * closedShare(dt, RISING * this.tuning.stepSeconds);
    foot.heelLift = Math.max(0, kept * foot.heelLift + clamp(0.6 * wanted, -HEEL_RATE * dt, HEEL_RATE * dt));
    if (foot.heelLift < 1e-4) foot.heelLift = 0;
    return trailing * lerp(0.5, 1, room);
  }
}
