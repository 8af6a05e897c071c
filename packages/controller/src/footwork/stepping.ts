import { clamp, lerp, type Pose, ratio, smoothStep, wrapAngle } from "@ai4anim/math";
import type { ModelDescription } from "../model/description.js";
import { closedShare, type Tuning } from "../model/tuning.js";
import type { Foot, LegShape } from "./foot.js";
import type { Gait, Stride } from "./gait.js";
import { LIFT_OFF, LONGEST_FINE_TICK, swingOf } from "./phase.js";

/** Shares of a swing: over the first a foot gathers speed, and over the second it loses it. */
const [LEAVING, ARRIVING] = [0.1, 0.12];
/** A step that is further through the air than this ends where it was going. */
const TOO_LATE_TO_SETTLE = 0.6;
/** In radians: how far a step on the spot may turn a foot away from its partner, and towards it. */
const [MOST_OPENING, MOST_CLOSING] = [1.45, 0.3];
/** Half-lives, in the tuning's `stepSeconds`. */
const [SETTLING, FLATTENING] = [0.12, 0.2];
/** A foot's sharpest acceleration, in leg lengths and `stepSeconds`; and what each unit of the body's speed adds. */
const [SHARPEST, SHARPEST_PER_SPEED] = [3.5, 3];
/** In `stepSeconds`: the time that a whole swing is reckoned to leave for braking. */
const BRAKING_TIME = 1.2;

/** The leg that is being moved. Its numbers are passed in here, since V8 would box them as arguments. */
const step = {
  dt: 0.5,
  swing: 0.5,
  freedom: 0.5,
  gain: 0.5,
  lastX: 0.5,
  lastZ: 0.5,
  sourceX: 0.5,
  sourceZ: 0.5,
  sourceYaw: 0.5,
  sourceClearance: 0.5,
};

/** Moves each foot by its leg's phase: it stays where it lands, and makes up for that on its way through the air. */
export class Stepping {
  /** How firmly each leg is planted, from 0 to 1. */
  readonly grips: Float64Array;
  /** Of each ankle, once its foot is moved. */
  readonly heights: Float64Array;
  private readonly tuning: Tuning;
  private readonly legLength: number;

  constructor(
    { tuning, anatomy }: ModelDescription,
    private readonly shapes: readonly LegShape[],
    private readonly feet: readonly Foot[],
    private readonly gait: Gait,
    private readonly stride: Stride,
  ) {
    this.tuning = tuning;
    this.legLength = anatomy.legLength;
    this.grips = new Float64Array(shapes.length).fill(1);
    this.heights = new Float64Array(shapes.length);
  }

  /** Works out one foot's place, turn and height, and turns the pose's foot to match. */
  move(leg: number, pose: Pose, ankles: Float32Array, dt: number): void {
    step.dt = dt;
    const shape = this.shapes[leg];
    const foot = this.feet[leg];
    step.sourceX = ankles[3 * leg];
    step.sourceZ = ankles[3 * leg + 2];
    step.sourceYaw = shape.yawIn(pose);
    step.sourceClearance = Math.max(0, ankles[3 * leg + 1] - shape.restingHeight(pose));
    this.time(leg);
    if (this.gait.phases[leg] < LIFT_OFF) this.stand(shape, foot);
    else {
      this.swing(leg);
      this.temper(foot);
      this.lift(foot);
    }
    foot.sourceX = step.sourceX;
    foot.sourceZ = step.sourceZ;
    foot.sourceYaw = step.sourceYaw;
    foot.sourceClearance = step.sourceClearance;
    this.flatten(shape, foot);
    shape.orient(pose, foot);
    this.roll(leg, pose);
  }

  /** Works out how far through its step a leg is, and whether that leads into the stance. */
  private time(leg: number): void {
    const foot = this.feet[leg];
    const phase = this.gait.phases[leg];
    const swing = swingOf(phase);
    const settles = this.stride.isSettling ? 1 : 0;
    if (step.dt > LONGEST_FINE_TICK && this.gait.landed[leg]) {
      // The end of the swing lay within this tick.
      foot.x = lerp(step.sourceX, foot.x, foot.settling);
      foot.z = lerp(step.sourceZ, foot.z, foot.settling);
    }
    if (phase < LIFT_OFF) foot.settling = settles;
    else if (swing < TOO_LATE_TO_SETTLE)
      foot.settling += (settles - foot.settling) * closedShare(step.dt, SETTLING * this.tuning.stepSeconds);
    step.swing = swing;
    step.freedom = smoothStep(ratio(swing, 0, LEAVING)) * smoothStep(ratio(swing, 1, 1 - ARRIVING));
    // The share of what is left that an eased move covers on this tick, so the aim may change on the way.
    const done = smoothStep(ratio(swingOf(foot.lastPhase), LEAVING / 2, 1 - ARRIVING / 2));
    step.gain = done < 1 ? (smoothStep(ratio(swing, LEAVING / 2, 1 - ARRIVING / 2)) - done) / (1 - done) : 0;
    this.grips[leg] = 1 - step.freedom;
  }

  private stand({ homeYaw, hasSole }: LegShape, foot: Foot): void {
    const { mostFootTwist } = this.tuning;
    foot.yaw = hasSole ? homeYaw + clamp(wrapAngle(foot.yaw - homeYaw), -mostFootTwist, mostFootTwist) : step.sourceYaw;
    foot.clearance = foot.vx = foot.vz = 0;
  }

  /** Takes a foot along with the source's, and towards that or its place in the stance. */
  private swing(leg: number): void {
    const { stride } = this;
    const { sourceX, sourceZ, sourceYaw, freedom } = step;
    const shape = this.shapes[leg];
    const foot = this.feet[leg];
    const following = freedom * (1 - foot.settling);
    step.lastX = foot.x;
    step.lastZ = foot.z;
    foot.x += following * (sourceX - foot.sourceX);
    foot.z += following * (sourceZ - foot.sourceZ);
    foot.yaw += following * wrapAngle(sourceYaw - foot.sourceYaw);
    const turn = this.turnOfStep(leg);
    const homeX = stride.restX + Math.cos(turn) * shape.homeX + Math.sin(turn) * shape.homeZ;
    const homeZ = stride.restZ + Math.cos(turn) * shape.homeZ - Math.sin(turn) * shape.homeX;
    const homeYaw = sourceYaw + wrapAngle(turn + shape.homeYaw - sourceYaw);
    const pull = step.gain * lerp(freedom, 1, foot.settling);
    foot.x += pull * (lerp(sourceX, homeX, foot.settling) - foot.x);
    foot.z += pull * (lerp(sourceZ, homeZ, foot.settling) - foot.z);
    foot.yaw += pull * wrapAngle(lerp(sourceYaw, homeYaw, foot.settling) - foot.yaw);
  }

  private lift(foot: Foot): void {
    const { swing, sourceClearance } = step;
    const own = sourceClearance * ratio(swing, 0, 2.5 * LEAVING) * smoothStep(ratio(swing, 1, 0.82));
    const least = this.tuning.stepHeight * this.legLength * 4 * swing * (1 - swing);
    foot.clearance = Math.max(own * (1 - foot.settling), least);
  }

  /** A foot that settles near its place in the stance is held flat. */
  private flatten({ homeX, homeZ }: LegShape, foot: Foot): void {
    const { longestTrail, stepSeconds } = this.tuning;
    const away = Math.sqrt((foot.x - homeX) ** 2 + (foot.z - homeZ) ** 2) / this.legLength;
    const flatness = foot.settling * ratio(away, 0.6 * longestTrail, 0.3 * longestTrail) * (1 - 0.5 * step.freedom);
    const gap = flatness - foot.flatness;
    foot.flatness += Math.abs(gap) < 1e-3 ? gap : gap * closedShare(step.dt, FLATTENING * stepSeconds);
  }

  /** Limits how sharply a foot speeds up and turns, since a player asks for more than the clips show. */
  private temper(foot: Foot): void {
    const { lastX: x, lastZ: z, swing, dt } = step;
    const { stepSeconds } = this.tuning;
    const most =
      dt * ((SHARPEST * this.legLength) / stepSeconds ** 2 + (SHARPEST_PER_SPEED * this.stride.speed) / stepSeconds);
    const gainX = (foot.x - x) / dt - foot.vx;
    const gainZ = (foot.z - z) / dt - foot.vz;
    // A gallop or a run down stairs whips its feet far harder than a step on the spot, which is what the limit goes by.
    if (this.stride.isTimed) {
      foot.vx += gainX;
      foot.vz += gainZ;
      return;
    }
    const kept = Math.min(1, most / (Math.sqrt(gainX * gainX + gainZ * gainZ) || 1));
    foot.vx += kept * gainX;
    foot.vz += kept * gainZ;
    // It must be able to stop by the time that it lands.
    const fastest = (most / dt) * (1 - swing) * stepSeconds * BRAKING_TIME;
    const braked = Math.min(1, fastest / (Math.sqrt(foot.vx * foot.vx + foot.vz * foot.vz) || 1));
    foot.vx *= braked;
    foot.vz *= braked;
    foot.x = x + foot.vx * dt;
    foot.z = z + foot.vz * dt;
  }

  /** How far a step into the stance turns its foot's place there: with the body, but never far from the partner's foot. */
  private turnOfStep(leg: number): number {
    const { partner, side, hasSole } = this.shapes[leg];
    const { restYaw } = this.stride;
    if (partner < 0 || !hasSole) return restYaw;
    const other = wrapAngle(this.feet[partner].yaw - this.shapes[partner].homeYaw);
    return other + side * clamp(side * (restYaw - other), -MOST_CLOSING, MOST_OPENING);
  }

  /** Moves the ankle so that the soles which bear weight stay where they are, while the foot rolls and pivots. */
  private roll(leg: number, pose: Pose): void {
    const shape = this.shapes[leg];
    const foot = this.feet[leg];
    const { soles, ankle } = shape;
    const { soleOffsets, bearing } = foot;
    const { positions } = pose;
    const grip = this.grips[leg];
    const restingHeight = shape.restingHeight(pose);
    this.heights[leg] = restingHeight + foot.clearance;
    shape.bearing(bearing, pose, restingHeight);
    for (let i = 0; i < soles.length; i++) {
      const x = positions[3 * soles[i]] - positions[3 * ankle];
      const z = positions[3 * soles[i] + 2] - positions[3 * ankle + 2];
      // Offsets of zero are those of a foot that has only just been made.
      if (soleOffsets[2 * i] !== 0 || soleOffsets[2 * i + 1] !== 0) {
        foot.x -= grip * bearing[i] * (x - soleOffsets[2 * i]);
        foot.z -= grip * bearing[i] * (z - soleOffsets[2 * i + 1]);
      }
      soleOffsets[2 * i] = x;
      soleOffsets[2 * i + 1] = z;
    }
  }
}
