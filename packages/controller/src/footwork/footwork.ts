import { clamp, lerp, type Pose, ratio, smoothStep, v3, vec3At, wrapAngle } from "@ai4anim/math";
import type { Root } from "../frame.js";
import type { ModelDescription } from "../model/description.js";
import { closedShare, type Tuning } from "../model/tuning.js";
import type { NetworkSource } from "../source/network-source.js";
import type { Steering } from "../steering/steering.js";
import { Foot, type LegShape } from "./foot.js";
import { Gait, type Stride } from "./gait.js";
import { partKnees } from "./knees.js";
import { LIFT_OFF, LONGEST_FINE_TICK, swingOf } from "./phase.js";
import { Reach } from "./reach.js";
import { Rhythm } from "./rhythm.js";

/** In leg lengths per second: below this, a body that is told to stand is settling. */
const SETTLING_SPEED = 0.6;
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
/** In clearances: how far ahead of or behind its partner a foot must be to cross its line. */
const CROSSING_GAP = 2.8;
/** The share of the feet's clearance that knees keep. */
const KNEE_CLEARANCE = 0.8;
/** In leg lengths per second: the fastest that a foot is steered round its partner. */
const DODGING_SPEED = 3;

/** In leg lengths per second: above this, a character that takes long ticks leaves its feet to the motion source. */
const GLIDING_SPEED = 0.7;

/** Plants the feet of a predicted pose: a foot stays where it lands, and makes up for that on its way through the air. */
export class Footwork {
  readonly feet: readonly Foot[];
  readonly gait: Gait;
  /** How firmly each leg is planted, from 0 to 1. */
  readonly grips: Float64Array;
  readonly state: object;
  private readonly reach: Reach;
  private readonly tuning: Tuning;
  private readonly legLength: number;
  private readonly rhythm: Rhythm | undefined;
  private readonly stride: Stride = {
    vx: 0,
    vz: 0,
    speed: 0,
    goalX: 0,
    goalZ: 0,
    restX: 0,
    restZ: 0,
    restYaw: 0,
    isSettling: true,
  };
  private readonly mode = { isGliding: false };
  private readonly lastPhases: Float64Array;
  private readonly heights: Float64Array;
  private readonly target = v3(0.5);

  constructor(
    { tuning, anatomy, creature }: ModelDescription,
    private readonly shapes: readonly LegShape[],
  ) {
    this.tuning = tuning;
    this.legLength = anatomy.legLength;
    this.rhythm = creature?.beats && new Rhythm(creature.beats);
    this.feet = shapes.map((shape) => new Foot(shape));
    this.gait = new Gait(shapes, this.feet, tuning, anatomy.legLength);
    this.grips = new Float64Array(shapes.length).fill(1);
    this.lastPhases = new Float64Array(shapes.length);
    this.heights = new Float64Array(shapes.length);
    this.reach = new Reach(shapes, this.feet, this.gait.phases, tuning, anatomy.legLength);
    this.state = {
      feet: this.feet,
      gait: this.gait.state,
      grips: this.grips,
      reach: this.reach.state,
      mode: this.mode,
    };
  }

  /**
   * Whether a tick is one for `glide`, and not for `apply`. Long ticks cannot time a lift or a landing, so planting the
   * feet would shorten the stride. `last` is the last tick's pose.
   */
  chooseGliding(last: Pose, { course }: Steering, dt: number): boolean {
    const least = GLIDING_SPEED * this.legLength;
    const isGliding = dt > LONGEST_FINE_TICK && course.vx ** 2 + course.vz ** 2 > least * least;
    if (isGliding !== this.mode.isGliding) {
      for (let leg = 0; leg < this.feet.length; leg++) this.feet[leg].adopt(this.shapes[leg], last);
      this.reach.state.drop = 0;
    }
    this.mode.isGliding = isGliding;
    return isGliding;
  }

  /** Takes the source's steps as they are. Its feet slide by too little to see from afar. */
  glide(pose: Pose, source: NetworkSource, steering: Steering, dt: number): void {
    const { shapes, gait, rhythm, grips } = this;
    gait.landed.fill(0);
    if (rhythm) {
      this.readStride(steering);
      // A leg's rate changes as it lifts and lands.
      const parts = Math.ceil(dt / LONGEST_FINE_TICK);
      for (let i = 0; i < parts; i++)
        gait.follow(dt / parts, rhythm.ratesAt(gait.phases, this.stride, steering.styleWeights));
    } else gait.follow(dt, source.phaseRates);
    for (let leg = 0; leg < shapes.length; leg++) {
      grips[leg] = gait.phases[leg] < LIFT_OFF ? 1 : 0;
      vec3At(source.ankles, leg, this.target);
      this.target[1] = Math.max(this.target[1], shapes[leg].restingHeight(pose));
      shapes[leg].ik.solve(pose, this.target);
    }
  }

  /** Keeps the feet where they are over the ground, as the root goes from one place to another. */
  leaveBehind(from: Root, to: Root): void {
    const turn = from.yaw - to.yaw;
    const sin = Math.sin(turn);
    const cos = Math.cos(turn);
    const shiftX = Math.cos(to.yaw) * (from.x - to.x) - Math.sin(to.yaw) * (from.z - to.z);
    const shiftZ = Math.cos(to.yaw) * (from.z - to.z) + Math.sin(to.yaw) * (from.x - to.x);
    for (let leg = 0; leg < this.feet.length; leg++) {
      const foot = this.feet[leg];
      const { x, sourceX, soleOffsets } = foot;
      foot.x = shiftX + cos * x + sin * foot.z;
      foot.z = shiftZ + cos * foot.z - sin * x;
      foot.sourceX = shiftX + cos * sourceX + sin * foot.sourceZ;
      foot.sourceZ = shiftZ + cos * foot.sourceZ - sin * sourceX;
      const { vx } = foot;
      foot.vx = cos * vx + sin * foot.vz;
      foot.vz = cos * foot.vz - sin * vx;
      foot.yaw += turn;
      foot.sourceYaw += turn;
      for (let at = 0; at < soleOffsets.length; at += 2) {
        const offsetX = soleOffsets[at];
        soleOffsets[at] = cos * offsetX + sin * soleOffsets[at + 1];
        soleOffsets[at + 1] = cos * soleOffsets[at + 1] - sin * offsetX;
      }
    }
  }

  /** Changes `pose`, which is the source's in root space, in place. */
  apply(pose: Pose, source: NetworkSource, steering: Steering, dt: number): void {
    const { shapes, feet, target, heights } = this;
    this.readStride(steering);
    this.lastPhases.set(this.gait.phases);
    const { gait, stride } = this;
    if (!this.rhythm || stride.isSettling) gait.advance(dt, source.phaseRates, stride);
    else gait.keepTime(dt, this.rhythm.ratesAt(gait.phases, stride, steering.styleWeights), stride);
    for (let leg = 0; leg < feet.length; leg++) this.move(leg, pose, source.ankles, dt);
    for (let leg = 0; leg < feet.length; leg++) this.dodge(leg, dt);
    this.reach.apply(pose, source.ankles, heights, dt);
    for (let leg = 0; leg < feet.length; leg++) {
      target[0] = feet[leg].x;
      target[1] = heights[leg];
      target[2] = feet[leg].z;
      shapes[leg].ik.solve(pose, target);
    }
    for (let leg = 0; leg < feet.length; leg++) {
      const shape = shapes[leg];
      const gap = KNEE_CLEARANCE * this.clearanceOf(shape);
      if (gap > 0 && shape.hasSole) partKnees(pose, shape, shapes[shape.partner], feet[leg], gap, 1 - this.grips[leg], dt);
    }
  }

  private readStride({ course, goal, wantsToStand }: Steering): void {
    const { stride, tuning } = this;
    const sin = Math.sin(course.yaw);
    const cos = Math.cos(course.yaw);
    stride.vx = cos * course.vx - sin * course.vz;
    stride.vz = cos * course.vz + sin * course.vx;
    stride.speed = Math.sqrt(stride.vx * stride.vx + stride.vz * stride.vz);
    stride.goalX = cos * goal.vx - sin * goal.vz;
    stride.goalZ = cos * goal.vz + sin * goal.vx;
    const coasting = (0.8 * tuning.moveHalfLife) / Math.LN2;
    stride.restX = coasting * stride.vx;
    stride.restZ = coasting * stride.vz;
    const mostTurn = tuning.spotTurnRate * tuning.stepSeconds;
    stride.restYaw = clamp(wrapAngle(goal.facing - course.facing) + goal.twist - course.twist, -mostTurn, mostTurn);
    stride.isSettling = wantsToStand && stride.speed < SETTLING_SPEED * this.legLength;
  }

  /** Works out one foot's place, turn and height, and turns the pose's foot to match. */
  private move(leg: number, pose: Pose, ankles: Float32Array, dt: number): void {
    const { stride, tuning, legLength } = this;
    const shape = this.shapes[leg];
    const foot = this.feet[leg];
    const phase = this.gait.phases[leg];
    const isPlanted = phase < LIFT_OFF;
    const swing = swingOf(phase);
    const sourceX = ankles[3 * leg];
    const sourceZ = ankles[3 * leg + 2];
    const sourceYaw = shape.yawIn(pose);
    const sourceClearance = Math.max(0, ankles[3 * leg + 1] - shape.restingHeight(pose));
    const settles = stride.isSettling ? 1 : 0;
    if (dt > LONGEST_FINE_TICK && this.gait.landed[leg]) {
      // The end of the swing lay within this tick.
      foot.x = lerp(sourceX, foot.x, foot.settling);
      foot.z = lerp(sourceZ, foot.z, foot.settling);
    }
    if (isPlanted) foot.settling = settles;
    else if (swing < TOO_LATE_TO_SETTLE)
      foot.settling += (settles - foot.settling) * closedShare(dt, SETTLING * tuning.stepSeconds);
    const freedom = smoothStep(ratio(swing, 0, LEAVING)) * smoothStep(ratio(swing, 1, 1 - ARRIVING));
    this.grips[leg] = 1 - freedom;

    if (isPlanted) {
      const twist = wrapAngle(foot.yaw - shape.homeYaw);
      const excess = shape.hasSole ? twist - clamp(twist, -tuning.mostFootTwist, tuning.mostFootTwist) : 0;
      foot.yaw = shape.hasSole ? shape.homeYaw + twist - excess : sourceYaw;
      foot.clearance = foot.vx = foot.vz = 0;
    } else {
      const { x, z } = foot;
      const following = freedom * (1 - foot.settling);
      foot.x += following * (sourceX - foot.sourceX);
      foot.z += following * (sourceZ - foot.sourceZ);
      foot.yaw += following * wrapAngle(sourceYaw - foot.sourceYaw);
      const turn = this.turnOfStep(leg);
      const homeX = stride.restX + Math.cos(turn) * shape.homeX + Math.sin(turn) * shape.homeZ;
      const homeZ = stride.restZ + Math.cos(turn) * shape.homeZ - Math.sin(turn) * shape.homeX;
      const homeYaw = sourceYaw + wrapAngle(turn + shape.homeYaw - sourceYaw);
      // The share of what is left that an eased move covers on this tick, so the aim may change on the way.
      const done = smoothStep(ratio(swingOf(this.lastPhases[leg]), LEAVING / 2, 1 - ARRIVING / 2));
      const gain = done < 1 ? (smoothStep(ratio(swing, LEAVING / 2, 1 - ARRIVING / 2)) - done) / (1 - done) : 0;
      const pull = gain * lerp(freedom, 1, foot.settling);
      foot.x += pull * (lerp(sourceX, homeX, foot.settling) - foot.x);
      foot.z += pull * (lerp(sourceZ, homeZ, foot.settling) - foot.z);
      foot.yaw += pull * wrapAngle(lerp(sourceYaw, homeYaw, foot.settling) - foot.yaw);
      // A gallop whips its feet far harder than a step on the spot, which is what those limits go by.
      if (!this.rhythm) this.temper(foot, x, z, swing, dt);
      const arc = 4 * swing * (1 - swing);
      const lifted =
        sourceClearance * (1 - foot.settling) * ratio(swing, 0, 2.5 * LEAVING) * smoothStep(ratio(swing, 1, 0.82));
      foot.clearance = Math.max(lifted, tuning.stepHeight * legLength * arc);
    }
    foot.sourceX = sourceX;
    foot.sourceZ = sourceZ;
    foot.sourceYaw = sourceYaw;
    foot.sourceClearance = sourceClearance;

    const away = Math.sqrt((foot.x - shape.homeX) ** 2 + (foot.z - shape.homeZ) ** 2) / legLength;
    const flatness =
      foot.settling * ratio(away, 0.6 * tuning.longestTrail, 0.3 * tuning.longestTrail) * (1 - 0.5 * freedom);
    const gap = flatness - foot.flatness;
    foot.flatness += Math.abs(gap) < 1e-3 ? gap : gap * closedShare(dt, FLATTENING * tuning.stepSeconds);
    shape.orient(pose, sourceYaw, foot);
    const restingHeight = shape.restingHeight(pose);
    this.heights[leg] = restingHeight + foot.clearance;
    shape.bearing(foot.bearing, pose, restingHeight);
    this.roll(shape, foot, pose, 1 - freedom);
  }

  /** Limits how sharply a foot that was at (x, z) speeds up and turns, since a player asks for more than the clips show. */
  private temper(foot: Foot, x: number, z: number, swing: number, dt: number): void {
    const { stepSeconds } = this.tuning;
    const most =
      dt * ((SHARPEST * this.legLength) / stepSeconds ** 2 + (SHARPEST_PER_SPEED * this.stride.speed) / stepSeconds);
    const gainX = (foot.x - x) / dt - foot.vx;
    const gainZ = (foot.z - z) / dt - foot.vz;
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
  private roll({ soles, ankle }: LegShape, foot: Foot, { positions }: Pose, grip: number): void {
    const { soleOffsets, bearing } = foot;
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

  private clearanceOf({ partner, homeX }: LegShape): number {
    return partner < 0 ? 0 : Math.min(this.tuning.legClearance * this.legLength, 1.6 * Math.abs(homeX));
  }

  /** Keeps a swinging foot on its own side of its partner, outside a parabola: it may cross only well ahead or behind. */
  private dodge(leg: number, dt: number): void {
    const shape = this.shapes[leg];
    const freedom = 1 - this.grips[leg];
    const clearance = this.clearanceOf(shape);
    if (clearance === 0 || freedom === 0) return;
    const foot = this.feet[leg];
    const other = this.feet[shape.partner];
    const yaw = shape.hasSole ? clamp((wrapAngle(foot.yaw) + wrapAngle(other.yaw)) / 2, -0.9, 0.9) : 0;
    const sin = Math.sin(yaw);
    const cos = Math.cos(yaw);
    const toeIn = shape.footLength * Math.max(0, -shape.side * Math.sin(foot.yaw - other.yaw));
    const across = shape.side * (cos * (foot.x - other.x) - sin * (foot.z - other.z)) - 0.7 * toeIn;
    const along = cos * (foot.z - other.z) + sin * (foot.x - other.x);
    const slope = (2 * along) / (CROSSING_GAP * CROSSING_GAP * clearance);
    const depth = clearance - across - (slope * along) / 2;
    if (depth <= 0) return;
    const steepness = Math.sqrt(1 + slope * slope);
    const push = (freedom * Math.min(depth / steepness, DODGING_SPEED * this.legLength * dt)) / steepness;
    foot.x += push * (shape.side * cos + slope * sin);
    foot.z += push * (slope * cos - shape.side * sin);
  }
}
