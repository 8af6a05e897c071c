import {
  approachWeight,
  between,
  clamp,
  clampMagnitude,
  flat,
  type Pose,
  type ReadonlyVec3,
  smoothStep,
  type Vec3,
  v3,
  vec3,
  vec3At,
} from "@ai4anim/math";
import type { IkSkeleton } from "./chain.js";
import { TwoBoneIk } from "./two-bone.js";

/** A leg that bends at one joint, with the joints that can bear weight. */
export interface Leg {
  readonly hip: number;
  readonly knee: number;
  readonly ankle: number;
  /** The ankle, joints below it, or both. Their heights at rest are their heights when planted. */
  readonly soles: readonly number[];
  /** The knee's axis in its own space; a positive turn bends it. */
  readonly hinge?: ReadonlyVec3;
}

export interface FootLockOptions {
  /** How far the foot may be held from where the animation has it, in metres. Default 0.18. */
  maxOffset?: number;
  /** How fast a lifted foot rejoins the animation, per second. Default 12. */
  releaseRate?: number;
}

/** Contacts up to the first value leave the foot free, and from the second on hold it fully. */
const GRIP = [0.25, 0.6];
const KNEE_SOFTNESS = 0.01;

/**
 * Stops a planted foot from sliding, and keeps it out of the floor at y = 0. It cancels the movement of whichever sole
 * joint bears weight by a horizontal offset, so the foot still rolls from heel to toe as animated.
 */
export class FootLock {
  /** How firmly the last pose was held, from 0 to 1. */
  grip = 0;
  private readonly ik: TwoBoneIk;
  private readonly soleHeights: number[];
  /** By how much the foot is being moved over the ground. */
  readonly offset: Vec3 = v3();
  /** Where the soles were in the last pose, if there was one. */
  private readonly previous: Vec3[];
  private hasPrevious = false;

  constructor(
    skeleton: IkSkeleton,
    private readonly leg: Leg,
    private readonly options: FootLockOptions = {},
  ) {
    this.ik = new TwoBoneIk(skeleton.parents, leg.hip, leg.knee, leg.ankle);
    this.soleHeights = leg.soles.map((joint) => vec3At(skeleton.rest.positions, joint)[1]);
    this.previous = leg.soles.map((joint) => vec3At(skeleton.rest.positions, joint));
  }

  /** Forgets where the foot was planted, as after a teleport. */
  reset(): void {
    this.hasPrevious = false;
    vec3.zero(this.offset);
  }

  /** Takes the planted foot along with a rigid move of the whole character. */
  carry(move: (point: ReadonlyVec3) => Vec3): void {
    vec3.copy(this.offset, between(move(v3()), move(this.offset)));
    for (const sole of this.previous) vec3.copy(sole, move(sole));
  }

  /** Takes the animated pose and one contact (0 to 1) per sole joint, and changes the pose in place. */
  solve(pose: Pose, contacts: ArrayLike<number>, dt: number): void {
    const { maxOffset = 0.18, releaseRate = 12 } = this.options;
    const { offset, leg, previous } = this;
    let lowest = Number.POSITIVE_INFINITY;
    for (let i = 0; i < leg.soles.length; i++) lowest = Math.min(lowest, this.clearance(pose, i));
    let grip = 0;
    let shares = 0;
    const slide = v3();
    for (let i = 0; i < leg.soles.length; i++) {
      const weight = smoothStep(clamp(contacts[i] / GRIP[1]), GRIP[0] / GRIP[1]);
      // The lower of two planted joints is the pivot that the foot rolls about.
      const share = weight * Math.exp((lowest - this.clearance(pose, i)) / 0.005) + 1e-12;
      const sole = vec3At(pose.positions, leg.soles[i]);
      if (this.hasPrevious) vec3.scaleAndAdd(slide, slide, flat(between(previous[i], sole)), share);
      vec3.copy(previous[i], sole);
      grip = Math.max(grip, weight);
      shares += share;
    }
    this.grip = grip;
    this.hasPrevious = true;
    vec3.scaleAndAdd(offset, offset, slide, -grip / shares);
    vec3.scale(offset, offset, 1 - approachWeight(dt, releaseRate * (1 - grip)));
    clampMagnitude(offset, offset, maxOffset);

    const target = vec3.add(v3(), vec3At(pose.positions, leg.ankle), offset);
    target[1] -= Math.min(0, lowest);
    this.ik.solve(pose, target, { hinge: leg.hinge, softness: KNEE_SOFTNESS });
  }

  /** How far a sole is above where it is when planted. */
  private clearance(pose: Pose, sole: number): number {
    return pose.positions[3 * this.leg.soles[sole] + 1] - this.soleHeights[sole];
  }
}
