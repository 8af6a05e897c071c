import { clamp, wrapAngle } from "@ai4anim/math";
import type { PathPoint } from "../frame.js";
import { closedShare, type Tuning } from "../model/tuning.js";

/** What a command comes to for one tick, in the model's units. */
export interface Goal {
  vx: number;
  vz: number;
  /** The heading of the chest. */
  facing: number;
  /** How far the pelvis should be turned from that. */
  twist: number;
}

/** The root's motion. Its `yaw` is that of the pelvis: `facing` plus `twist`. */
export interface Course extends PathPoint {
  ax: number;
  az: number;
  facing: number;
  turnRate: number;
  twist: number;
  twistRate: number;
}

/** In leg lengths and radians, per second: added to each gap, so that it closes in a finite time. */
const [FINISHING_SPEED, FINISHING_TURN] = [0.08, 0.05];
/** The share of its speed that a body which cannot strafe keeps while it turns round. */
const TURNING_PACE = 0.4;

export function createCourse(): Course {
  return { x: 0, z: 0, yaw: 0, vx: 0, vz: 0, ax: 0, az: 0, facing: 0, turnRate: 0, twist: 0, twistRate: 0 };
}

export function copyCourse(out: Course, course: Course): void {
  out.x = course.x;
  out.z = course.z;
  out.yaw = course.yaw;
  out.vx = course.vx;
  out.vz = course.vz;
  out.ax = course.ax;
  out.az = course.az;
  out.facing = course.facing;
  out.turnRate = course.turnRate;
  out.twist = course.twist;
  out.twistRate = course.twistRate;
}

/** Moves a course towards a goal in steps of one length. The root and the path that the network is told both come from this. */
export class CourseStepper {
  /** Per second: the rates that would close each gap at its half-life. */
  private readonly moveRate: number;
  private readonly turnRate: number;
  private readonly onset: number;

  constructor(
    private readonly tuning: Tuning,
    private readonly legLength: number,
    readonly dt: number,
  ) {
    this.moveRate = closedShare(dt, tuning.moveHalfLife) / dt;
    this.turnRate = closedShare(dt, tuning.turnHalfLife) / dt;
    this.onset = closedShare(dt, tuning.onsetHalfLife);
  }

  advance(course: Course, goal: Goal): void {
    const { tuning, legLength, dt, onset } = this;
    let { vx, vz } = goal;
    const wantedSpeed = Math.sqrt(vx * vx + vz * vz);
    const speed = Math.sqrt(course.vx * course.vx + course.vz * course.vz);
    const pace = tuning.mostSlip < Math.PI ? speed : Math.max(speed, wantedSpeed);
    const fastestTurn = tuning.spotTurnRate + pace / (tuning.turnRadius * legLength);
    const left = wrapAngle(goal.facing - course.facing);
    const turnRate = Math.min(this.turnRate * (Math.abs(left) + FINISHING_TURN), fastestTurn, Math.abs(left) / dt);
    course.turnRate += onset * (Math.sign(left) * turnRate - course.turnRate);
    course.facing += course.turnRate * dt;
    course.twistRate += onset * (this.turnRate * (goal.twist - course.twist) - course.twistRate);
    course.twist += course.twistRate * dt;
    if (goal.twist === 0 && Math.abs(course.twist) < 1e-4) course.twist = course.twistRate = 0;
    course.yaw = course.facing + course.twist;

    if (tuning.mostSlip < Math.PI) {
      const sin = Math.sin(course.turnRate * dt);
      const cos = Math.cos(course.turnRate * dt);
      const x = course.vx;
      course.vx = cos * x + sin * course.vz;
      course.vz = cos * course.vz - sin * x;
      const bearing = wrapAngle(Math.atan2(vx, vz) - course.facing);
      const slip = clamp(bearing, -tuning.mostSlip, tuning.mostSlip);
      const kept = wantedSpeed * Math.max(TURNING_PACE, Math.cos(bearing - slip));
      vx = kept * Math.sin(course.facing + slip);
      vz = kept * Math.cos(course.facing + slip);
    }
    const gapX = vx - course.vx;
    const gapZ = vz - course.vz;
    const gap = Math.sqrt(gapX * gapX + gapZ * gapZ);
    const rate = Math.min(this.moveRate * (1 + (FINISHING_SPEED * legLength) / (gap || 1)), 0.5 / dt);
    course.ax += onset * (rate * gapX - course.ax);
    course.az += onset * (rate * gapZ - course.az);
    course.x += (course.vx + 0.5 * course.ax * dt) * dt;
    course.z += (course.vz + 0.5 * course.az * dt) * dt;
    course.vx += course.ax * dt;
    course.vz += course.az * dt;
    // Else these would shrink for ever, into numbers that are slow to compute with.
    if (gap < 1e-6 * legLength) {
      course.vx = vx;
      course.vz = vz;
      course.ax = course.az = 0;
    }
    if (Math.abs(left) + Math.abs(course.turnRate) < 1e-7) course.turnRate = 0;
  }
}
