import { branchOf, clamp, lerp, q4, quat, ratio, smoothStep, turnBranch } from "@ai4anim/math";
import type { LegShape } from "../footwork/foot.js";
import { LIFT_OFF, swingOf } from "../footwork/phase.js";
import type { LayerFrame } from "../layers/layer.js";
import { closedShare } from "../model/tuning.js";
import { StairStep } from "./stair-step.js";
import type { Slope, Survey } from "./survey.js";

/** Of a foot on its way to a new slope, or down to a new height. */
const HALF_LIFE = 0.025;
/** A swing is planned again, until this share of it, when its landing has moved by so many leg lengths. */
const [LAST_PLAN, DRIFT] = [0.65, 0.07];
/** A foot lands as far ahead of its hip as the body goes in these of the tuning's `stepSeconds`, up to so many leg lengths. */
const [LEAD_TIME, LONGEST_LEAD] = [0.65, 0.3];
/** In leg lengths: a foot is never shown further than this from the footwork's. */
const LONGEST_SHIFT = 1.2;
/** In leg lengths: how far from the root's height a foot may start to seek the ground. */
const ROAMING = 0.25;
/** In leg lengths for each unit of grade: a foot lands further ahead on the way up, and nearer on the way down. */
const GRADE_LEAD = 0.16;

/** What all feet share on one tick. */
export interface Tread {
  /** The heading of the root. */
  sin: number;
  cos: number;
  /** The root's velocity over what it stands on. */
  vx: number;
  vz: number;
  /** The rise for each unit of travel. */
  grade: number;
  stepSeconds: number;
  /** Nothing is eased. */
  isFresh: boolean;
  /** The legs follow the gait, and no action. */
  isWalking: boolean;
}

/** Where one foot meets the ground, in world space and the model's units. */
export class Foothold {
  readonly state: Slope & {
    /** The ankle as it is shown, and its offset from the footwork's. */
    x: number;
    z: number;
    shiftX: number;
    shiftZ: number;
    /** The ground that carries it, and how far it is raised, which is more where it clears an edge. */
    level: number;
    lift: number;
    /** How far through the air it was on the last tick, or -1; and how fast that goes, per second. */
    swing: number;
    swingRate: number;
    /** The landing that was planned for. */
    plannedX: number;
    plannedZ: number;
    isOnStairs: boolean;
    readonly step: object;
  };
  readonly step: StairStep;
  private readonly branch: readonly number[];
  private readonly slope: Slope = { slopeX: 0, slopeZ: 0 };
  private readonly tilt = q4();

  constructor(
    private readonly leg: number,
    private readonly shape: LegShape,
    parents: readonly number[],
    private readonly survey: Survey,
  ) {
    this.step = new StairStep(shape, survey);
    this.branch = branchOf(parents, shape.ankle);
    this.state = {
      slopeX: 0,
      slopeZ: 0,
      x: 0,
      z: 0,
      shiftX: 0,
      shiftZ: 0,
      level: 0,
      lift: 0,
      swing: -1,
      swingRate: 0,
      plannedX: 0,
      plannedZ: 0,
      isOnStairs: false,
      step: this.step.state,
    };
  }

  /** The ground has moved, and takes the foot along. */
  carry(x: number, y: number, z: number): void {
    const { state } = this;
    state.x += x;
    state.z += z;
    state.plannedX += x;
    state.plannedZ += z;
    state.level += y;
    state.lift += y;
    this.step.carry(x, y, z);
  }

  /** The foot returns to the pose over a root at this height. */
  release(height: number, dt: number): void {
    const { state } = this;
    const kept = 1 - closedShare(dt, 2 * HALF_LIFE);
    state.level = state.lift = height + kept * (state.lift - height);
    state.shiftX *= kept;
    state.shiftZ *= kept;
    state.slopeX *= kept;
    state.slopeZ *= kept;
    state.swing = -1;
    state.isOnStairs = false;
  }

  /** In the air, where the pose is shown `sink` lower, the foot still keeps out of ground that comes up to it. */
  fly(frame: LayerFrame, tread: Tread, sink: number): void {
    const { state } = this;
    const { pose, root, dt } = frame;
    const at = 3 * this.shape.ankle;
    this.release(root.y, dt);
    state.x = root.x + tread.cos * pose.positions[at] + tread.sin * pose.positions[at + 2] + state.shiftX;
    state.z = root.z + tread.cos * pose.positions[at + 2] - tread.sin * pose.positions[at] + state.shiftZ;
    const near = root.y - 0.2 * this.survey.legLength;
    state.lift = Math.max(state.lift, this.liftFor(frame, tread, near, false) + sink);
  }

  /** Tilts the pose's foot to the ground, and works out its place and height. */
  place(frame: LayerFrame, tread: Tread): void {
    const { state, shape, survey, step, slope, tilt } = this;
    const { pose, dt } = frame;
    const { positions } = pose;
    const { sin, cos, isFresh } = tread;
    const { ankle } = shape;
    this.move(frame, tread);
    const { swing } = state;
    const isCrossing = state.isOnStairs && swing >= 0;
    // Only an action, such as a swim, may take a foot below the ground.
    const isOnTread = state.isOnStairs && swing < 0 && tread.isWalking;
    const raised = isOnTread ? 0 : positions[3 * ankle + 1] - shape.restingHeight(pose);
    const clearance = tread.isWalking ? Math.max(0, raised) : raised;
    const share = isFresh ? 1 : closedShare(dt, HALF_LIFE);
    const near = clamp(
      state.level,
      frame.root.y - ROAMING * survey.legLength,
      frame.root.y + ROAMING * survey.legLength,
    );
    if (isCrossing) survey.findSlope(slope, step.state.toX, step.state.toZ, step.state.toLevel);
    else survey.findSlope(slope, state.x, state.z, near);
    state.slopeX = lerp(state.slopeX, slope.slopeX, share);
    state.slopeZ = lerp(state.slopeZ, slope.slopeZ, share);
    tilt[0] = -cos * state.slopeZ - sin * state.slopeX;
    tilt[1] = 0;
    tilt[2] = cos * state.slopeX - sin * state.slopeZ;
    tilt[3] = 1 + Math.sqrt(1 + state.slopeX * state.slopeX + state.slopeZ * state.slopeZ);
    turnBranch(pose, this.branch, quat.normalize(tilt, tilt));

    const resting = this.liftFor(frame, tread, near, false);
    if (isCrossing) {
      const free = smoothStep(ratio(swing, 0, 0.3)) * smoothStep(ratio(swing, 1, 0.75));
      const clearing = this.liftFor(frame, tread, near, true);
      state.level = step.level(swing);
      state.lift = Math.max(resting, state.level + free * Math.max(0, clearing - state.level));
      return;
    }
    const climb = swing < 0 ? 0 : -Math.sqrt(tread.vx ** 2 + tread.vz ** 2) * 3 * dt;
    const eased = lerp(state.lift + climb, resting + clearance, swing < 0 && tread.isWalking ? 1 : share);
    state.level = state.lift = Math.max(resting + clearance, eased);
  }

  /**
   * The lift at which the first of the soles meets the ground, so that a foot may overhang an edge and never sinks into
   * one. With `isClearing`, that at which they all clear the edges of the planned step.
   */
  private liftFor({ pose: { positions } }: LayerFrame, { sin, cos }: Tread, near: number, isClearing: boolean): number {
    const { state, step, survey } = this;
    const { soles, soleHeights, ankle } = this.shape;
    let lift = Number.NEGATIVE_INFINITY;
    for (let i = 0; i < soles.length; i++) {
      const left = positions[3 * soles[i]] - positions[3 * ankle];
      const ahead = positions[3 * soles[i] + 2] - positions[3 * ankle + 2];
      const x = state.x + cos * left + sin * ahead;
      const z = state.z + cos * ahead - sin * left;
      const height = isClearing ? step.clearing(x, z) : survey.terrain.heightNear(x, z, near);
      lift = Math.max(lift, height + soleHeights[i] - positions[3 * soles[i] + 1]);
    }
    return lift;
  }

  private move(frame: LayerFrame, tread: Tread): void {
    const { state, shape, step, survey } = this;
    const { pose, root, dt } = frame;
    const { sin, cos } = tread;
    const left = pose.positions[3 * shape.ankle];
    const ahead = pose.positions[3 * shape.ankle + 2];
    const x = root.x + cos * left + sin * ahead;
    const z = root.z + cos * ahead - sin * left;
    const phase = frame.phases[this.leg];
    const swing = tread.isWalking && phase >= LIFT_OFF ? swingOf(phase) : -1;
    const isLost = (state.x - x) ** 2 + (state.z - z) ** 2 > (LONGEST_SHIFT * survey.legLength) ** 2;
    if (tread.isFresh || isLost) {
      state.shiftX = state.shiftZ = 0;
      state.swing = -1;
      state.isOnStairs = false;
    }
    const last = state.swing;
    if (last < 0) {
      state.x = x + state.shiftX;
      state.z = z + state.shiftZ;
    }
    if (swing >= 0) this.foresee(frame, tread, swing);
    state.swing = swing;
    if (state.isOnStairs && (swing >= 0 || last >= 0)) {
      // The share of what is left that the eased move covers on this tick, so that the plan may change on the way.
      const done = step.progress(Math.max(0, last));
      const gain = swing < 0 || done === 1 ? 1 : (step.progress(swing) - done) / (1 - done);
      state.shiftX = lerp(state.x, step.state.toX, gain) - x;
      state.shiftZ = lerp(state.z, step.state.toZ, gain) - z;
    } else if (swing >= 0 || !tread.isWalking) {
      const kept = 1 - closedShare(dt, 0.2 * tread.stepSeconds) * (swing < 0 ? 1 : 1 - frame.grips[this.leg]);
      state.shiftX *= kept;
      state.shiftZ *= kept;
    }
    state.x = x + state.shiftX;
    state.z = z + state.shiftZ;
  }

  /** Works out where a swinging foot is going to land, and plans for that if it is news. */
  private foresee({ root, dt }: LayerFrame, { sin, cos, vx, vz, grade, stepSeconds }: Tread, swing: number): void {
    const { state, shape, survey, step } = this;
    const isNew = state.swing < 0 || swing < state.swing;
    if (isNew) {
      state.swingRate ||= 1 / stepSeconds;
      state.isOnStairs = false;
      step.state.fromLevel = state.level;
    } else state.swingRate = lerp(state.swingRate, (swing - state.swing) / dt, closedShare(dt, 0.15 * stepSeconds));
    if (!isNew && swing > LAST_PLAN) return;
    const speed = Math.sqrt(vx * vx + vz * vz);
    const lead =
      Math.min(LEAD_TIME * stepSeconds, (LONGEST_LEAD * survey.legLength) / speed) +
      (GRADE_LEAD * grade * survey.legLength) / Math.max(speed, 0.5 * survey.legLength);
    const seconds = clamp((1 - swing) / state.swingRate, 0, 2.5 * stepSeconds) + lead;
    const x = root.x + cos * shape.homeX + sin * shape.homeZ + vx * seconds;
    const z = root.z + cos * shape.homeZ - sin * shape.homeX + vz * seconds;
    const drift = Math.sqrt((x - state.plannedX) ** 2 + (z - state.plannedZ) ** 2);
    if (!isNew && drift < DRIFT * survey.legLength * (1 + 2 * swing)) return;
    state.plannedX = x;
    state.plannedZ = z;
    const yaw = root.yaw + shape.homeYaw;
    state.isOnStairs = step.plan(state.x, state.z, x, z, yaw, speed > 0 ? Math.atan2(vx, vz) : yaw, state.isOnStairs);
  }
}
