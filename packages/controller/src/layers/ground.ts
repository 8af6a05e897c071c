import { branchOf, clamp, lerp, q4, quat, turnBranch, v3 } from "@ai4anim/math";
import type { LegShape } from "../footwork/foot.js";
import type { ControllerSkeleton } from "../model/description.js";
import { closedShare } from "../model/tuning.js";
import type { Layer, LayerFrame } from "./layer.js";

/** Of a lifted foot and of the hips, on their way to a new height. */
const [FOOT_HALF_LIFE, HIP_HALF_LIFE] = [0.025, 0.077];
/** Seconds ahead at which a lifted foot looks for a step to clear, and twice that. */
const FORESIGHT = 0.06;
/** In leg lengths: half the span that a slope is measured over, and the most that a foot goes above or below the body's ground. */
const [PROBE, HIGHEST_STEP] = [0.035, 0.52];
const STEEPEST_SLOPE = 0.7;
/** The share of its length that a leg may be stretched to. */
const LONGEST_REACH = 0.995;
const NOTHING = 1e-6;

/** The ground under one foot, in world space: its rise along X and Z, how far the foot is raised, and where the ankle was. */
interface Foothold {
  slopeX: number;
  slopeZ: number;
  lift: number;
  x: number;
  z: number;
}

/** Fits a pose that was made for a flat floor to the ground: feet tilt and rise, and the hips follow. */
export class GroundLayer implements Layer {
  readonly name = "ground";
  /** `height` is that of the ground that the body stands over, smoothed. A fresh pose goes straight to its heights. */
  readonly state: { height: number; isFresh: boolean; feet: readonly Foothold[] };
  private readonly branches: readonly (readonly number[])[];
  private readonly target = v3(0.5);
  private readonly tilt = q4();
  /** Of the tick at hand: the ground below the root, and the root's heading. */
  private below = 0;
  private sin = 0;
  private cos = 1;

  constructor(
    { hierarchy }: ControllerSkeleton,
    private readonly legs: readonly LegShape[],
  ) {
    this.branches = legs.map(({ ankle }) => branchOf(hierarchy.parents, ankle));
    this.state = { height: 0, isFresh: true, feet: legs.map(() => ({ slopeX: 0, slopeZ: 0, lift: 0, x: 0, z: 0 })) };
  }

  reset(): void {
    this.state.isFresh = true;
  }

  apply(frame: LayerFrame): void {
    const { state, legs, target } = this;
    const { pose, root, ground, scale, dt } = frame;
    const { positions } = pose;
    if (!ground && (state.isFresh || this.isLevel)) {
      state.height = 0;
      state.isFresh = true;
      return;
    }
    const found = ground ? ground(root.x * scale, root.z * scale) / scale : 0;
    this.below = Number.isFinite(found) ? found : state.height;
    this.sin = Math.sin(root.yaw);
    this.cos = Math.cos(root.yaw);
    let level = 0;
    for (let leg = 0; leg < legs.length; leg++) {
      this.place(leg, frame);
      level += state.feet[leg].lift / legs.length;
    }
    state.height = state.isFresh ? level : lerp(state.height, level, closedShare(dt, HIP_HALF_LIFE));
    state.isFresh = false;
    for (let leg = 0; leg < legs.length; leg++) {
      const hip = 3 * legs[leg].hip;
      const ankle = 3 * legs[leg].ankle;
      const apart = (positions[ankle] - positions[hip]) ** 2 + (positions[ankle + 2] - positions[hip + 2]) ** 2;
      const down = positions[hip + 1] - positions[ankle + 1];
      const room = Math.sqrt(Math.max((LONGEST_REACH * legs[leg].ik.length) ** 2 - apart, down * down));
      state.height = Math.min(state.height, state.feet[leg].lift + room - down);
    }
    root.y = state.height;
    for (let leg = 0; leg < legs.length; leg++) {
      for (let k = 0; k < 3; k++) target[k] = positions[3 * legs[leg].ankle + k];
      target[1] += state.feet[leg].lift - state.height;
      legs[leg].ik.solve(pose, target);
    }
  }

  /** Whether nothing is left to ease out, so that the pose fits a level floor as it is. */
  private get isLevel(): boolean {
    const { feet, height } = this.state;
    let left = Math.abs(height);
    for (let leg = 0; leg < feet.length; leg++)
      left += Math.abs(feet[leg].lift) + Math.abs(feet[leg].slopeX) + Math.abs(feet[leg].slopeZ);
    return left < NOTHING;
  }

  /** The ground at a joint of the pose, moved by (x, z) in the world. */
  private heightAt({ pose, root, ground, scale, anatomy }: LayerFrame, joint: number, x: number, z: number): number {
    if (!ground) return 0;
    const { sin, cos, below } = this;
    const left = pose.positions[3 * joint];
    const ahead = pose.positions[3 * joint + 2];
    const step =
      ground((root.x + cos * left + sin * ahead + x) * scale, (root.z + cos * ahead - sin * left + z) * scale) / scale -
      below;
    // A ledge or a wall beside the character must not tear a leg away.
    return below + (Math.abs(step) < HIGHEST_STEP * anatomy.legLength ? step : 0);
  }

  /** Along a world direction, the gentlest slope around the soles. So the edge of a step counts as level. */
  private slopeUnder(frame: LayerFrame, soles: readonly number[], x: number, z: number): number {
    const probe = PROBE * frame.anatomy.legLength;
    let least = Number.POSITIVE_INFINITY;
    let most = Number.NEGATIVE_INFINITY;
    for (let i = 0; i < soles.length; i++) {
      const here = this.heightAt(frame, soles[i], 0, 0);
      const ahead = this.heightAt(frame, soles[i], x * probe, z * probe) - here;
      const behind = here - this.heightAt(frame, soles[i], -x * probe, -z * probe);
      least = Math.min(least, ahead, behind);
      most = Math.max(most, ahead, behind);
    }
    return clamp(clamp(0, least, most) / probe, -STEEPEST_SLOPE, STEEPEST_SLOPE);
  }

  /** Tilts a foot to the ground, and works out how far it is raised. */
  private place(leg: number, frame: LayerFrame): void {
    const { sin, cos, tilt } = this;
    const { pose, root, dt } = frame;
    const { positions } = pose;
    const { soles, soleHeights, ankle } = this.legs[leg];
    const { isFresh, feet } = this.state;
    const foot = feet[leg];
    const grip = frame.grips[leg];
    const clearance = positions[3 * ankle + 1] - this.legs[leg].restingHeight(pose);
    const share = isFresh ? 1 : closedShare(dt, FOOT_HALF_LIFE);
    foot.slopeX = lerp(foot.slopeX, this.slopeUnder(frame, soles, 1, 0), share);
    foot.slopeZ = lerp(foot.slopeZ, this.slopeUnder(frame, soles, 0, 1), share);
    tilt[0] = -cos * foot.slopeZ - sin * foot.slopeX;
    tilt[1] = 0;
    tilt[2] = cos * foot.slopeX - sin * foot.slopeZ;
    tilt[3] = 1 + Math.sqrt(1 + foot.slopeX * foot.slopeX + foot.slopeZ * foot.slopeZ);
    turnBranch(pose, this.branches[leg], quat.normalize(tilt, tilt));

    const x = root.x + cos * positions[3 * ankle] + sin * positions[3 * ankle + 2];
    const z = root.z + cos * positions[3 * ankle + 2] - sin * positions[3 * ankle];
    const vx = isFresh ? 0 : ((x - foot.x) * (1 - grip)) / dt;
    const vz = isFresh ? 0 : ((z - foot.z) * (1 - grip)) / dt;
    const climb = vx * foot.slopeX + vz * foot.slopeZ;
    // The foot rests on whichever sole meets the ground first, so that it may overhang an edge and never sinks into one.
    let least = Number.NEGATIVE_INFINITY;
    let lift = least;
    for (let look = 0; look < (grip < 1 ? 3 : 1); look++) {
      const seconds = look * FORESIGHT;
      for (let i = 0; i < soles.length; i++) {
        const ground = this.heightAt(frame, soles[i], vx * seconds, vz * seconds) - climb * seconds;
        lift = Math.max(lift, ground + soleHeights[i] - positions[3 * soles[i] + 1] + clearance);
      }
      if (look === 0) least = lift;
    }
    foot.lift = Math.max(least, lerp(foot.lift + climb * dt, lift, lerp(share, 1, grip * grip)));
    foot.x = x;
    foot.z = z;
  }
}
