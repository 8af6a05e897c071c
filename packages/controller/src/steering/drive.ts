import type { Root } from "../frame.js";
import type { Locomotion } from "../locomotion.js";
import type { ModelDescription } from "../model/description.js";

/** The network still answers well at this many times its top speed. */
const MOST_HASTE = 1.15;

/** Gives the root a velocity that the steering did not choose: that of root motion, of a flight or of a capsule. */
export class Drive {
  /** The part of this tick's velocity at which the character is carried, feet and all. */
  readonly state = { carriedX: 0, carriedZ: 0 };
  private readonly from: Root = { x: 0, z: 0, yaw: 0 };
  private readonly to: Root = { x: 0, z: 0, yaw: 0 };
  private lastX = 0;
  private lastZ = 0;

  constructor(
    private readonly locomotion: Locomotion,
    private readonly description: ModelDescription,
  ) {}

  /** The root's velocity on the last tick. */
  get vx(): number {
    return this.locomotion.steering.course.vx + this.lastX;
  }

  get vz(): number {
    return this.locomotion.steering.course.vz + this.lastZ;
  }

  beginTick(): void {
    const { state } = this;
    this.lastX = state.carriedX;
    this.lastZ = state.carriedZ;
    state.carriedX = state.carriedZ = 0;
    this.locomotion.lag.isHeld = false;
  }

  /** For the coming tick. The legs walk as much of it as they can, and the rest is carried. */
  impose(vx: number, vz: number, dt: number): void {
    const { steering } = this.locomotion;
    const { course, goal } = steering;
    const { tuning, anatomy } = this.description;
    const speed = Math.sqrt(vx * vx + vz * vz);
    const walked = Math.min(1, (MOST_HASTE * steering.topSpeedTowards(Math.atan2(vx, vz) - course.yaw)) / speed);
    const moves = speed >= tuning.leastSpeed * anatomy.legLength;
    course.vx = walked * vx;
    course.vz = walked * vz;
    course.ax = course.az = 0;
    this.locomotion.lag.isHeld = true;
    goal.vx = moves ? course.vx : 0;
    goal.vz = moves ? course.vz : 0;
    if (walked < 1) this.carry(vx - course.vx, vz - course.vz, dt);
  }

  carry(vx: number, vz: number, dt: number): void {
    const { state, to } = this;
    state.carriedX += vx;
    state.carriedZ += vz;
    to.x = vx * dt;
    to.z = vz * dt;
    this.locomotion.carry(this.from, to);
  }
}
