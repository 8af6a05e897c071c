import { type Vec3, v3, vec3 } from "@ai4anim/math";
import { type Capsule, type Orders, readVector } from "../command.js";
import type { Locomotion } from "../locomotion.js";
import { closedShare } from "../model/tuning.js";
import type { Drive } from "./drive.js";

/** Of the gap between the capsule's stated velocity and what its positions show. */
const TRUST_HALF_LIFE = 0.035;
/** In leg lengths: a capsule that is further than this from where it was going has been teleported. */
const LONGEST_MOVE = 1.15;
/** In leg lengths per second: a slower capsule does not turn the character. */
const TURNING_SPEED = 0.2;

/** Follows the command's capsule. All is in world space and the model's units. */
export class CapsuleLead {
  readonly state: {
    isLeading: boolean;
    isGrounded: boolean;
    /** At the end of the step. */
    readonly position: Vec3;
    readonly velocity: Vec3;
    readonly platform: Vec3;
    /** By how much the positions outrun the stated velocity, smoothed. */
    readonly surplus: Vec3;
  } = {
    isLeading: false,
    isGrounded: true,
    position: v3(0.5),
    velocity: v3(0.5),
    platform: v3(0.5),
    surplus: v3(0.5),
  };
  /** Where the capsule is when the coming tick ends. */
  readonly target = v3(0.5);
  private readonly place = v3(0.5);
  private readonly stated = v3(0.5);

  constructor(
    private readonly locomotion: Locomotion,
    private readonly drive: Drive,
    private readonly legLength: number,
    private readonly scale: number,
  ) {}

  /** Reads a step's capsule. Returns whether the character must first be put there: it is new, or was teleported. */
  take(capsule: Capsule, dt: number): boolean {
    const { state, place, stated, scale, legLength } = this;
    const wasLeading = state.isLeading;
    state.isLeading = readVector(place, capsule.position);
    if (!state.isLeading) return false;
    const { position, velocity, platform, surplus } = state;
    readVector(stated, capsule.velocity);
    readVector(platform, capsule.platformVelocity);
    vec3.scale(place, place, 1 / scale);
    vec3.scale(stated, stated, 1 / scale);
    vec3.scale(platform, platform, 1 / scale);
    const reach = LONGEST_MOVE * legLength + Math.max(vec3.length(velocity), vec3.length(stated)) * dt;
    const isNew = !wasLeading || vec3.distance(place, position) > reach;
    const share = closedShare(dt, TRUST_HALF_LIFE);
    for (let k = 0; k < 3; k++) {
      if (!capsule.velocity) stated[k] = platform[k];
      if (!wasLeading) surplus[k] = 0;
      else if (!isNew && dt > 0) surplus[k] += share * ((place[k] - position[k]) / dt - stated[k] - surplus[k]);
      if (Math.abs(surplus[k]) < 1e-9) surplus[k] = 0;
      position[k] = place[k];
      velocity[k] = stated[k] + surplus[k];
    }
    state.isGrounded = capsule.grounded ?? true;
    return isNew;
  }

  /** Without a commanded velocity, the character faces the way that the capsule goes. */
  advise(orders: Orders): void {
    const { scale } = this;
    const { velocity, platform } = this.state;
    const x = velocity[0] - platform[0];
    const z = velocity[2] - platform[2];
    if (!orders.command.velocity && x * x + z * z > (TURNING_SPEED * this.legLength) ** 2)
      vec3.set(orders.velocity, x * scale, 0, z * scale);
  }

  /** Sends the root to the capsule, on a tick that ends `ahead` seconds after the step. */
  lead(dt: number, ahead: number): void {
    const { drive, target } = this;
    const { position, velocity, platform } = this.state;
    const { now, steering } = this.locomotion;
    const { course } = steering;
    vec3.scaleAndAdd(target, position, velocity, ahead);
    if (platform[0] !== 0 || platform[2] !== 0) drive.carry(platform[0], platform[2], dt);
    drive.impose(velocity[0] - platform[0], velocity[2] - platform[2], dt);
    // What the velocity does not explain is a push: planted feet stay behind.
    course.x += target[0] - now.x - course.vx * dt;
    course.z += target[2] - now.z - course.vz * dt;
  }
}
