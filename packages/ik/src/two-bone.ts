import {
  between,
  boneVector,
  branchOf,
  clamp,
  type Parents,
  type Pose,
  placeBranch,
  quatAt,
  quatFromAngleAxis,
  quatFromTo,
  type ReadonlyQuat,
  type ReadonlyVec3,
  rotated,
  signedAngle,
  turnBranch,
  unit,
  v3,
  vec3,
  vec3At,
} from "@ai4anim/math";
import { perpendicular, rejectAxis } from "@ai4anim/math/internal";
import { chainBetween, requireFinite } from "./chain.js";

/** Settings for one call of {@link TwoBoneIk.solve}. */
export interface TwoBoneOptions {
  /** The end joint's world rotation. By default it keeps the one it has. */
  rotation?: ReadonlyQuat;
  /** A world point that the middle joint turns towards. By default the limb keeps its bending plane. */
  pole?: ReadonlyVec3;
  /**
   * The middle joint's hinge axis in its own space, such that a positive turn bends the limb.
   * With it a straight limb cannot bend the wrong way.
   */
  hinge?: ReadonlyVec3;
  /** The last share of the reach over which straightening slows down, so that a knee does not snap. Default 0. */
  softness?: number;
}

/** Exact IK for an arm or a leg. Bone lengths never change. */
export class TwoBoneIk {
  private readonly branches: Readonly<Record<"top" | "middle" | "end", readonly number[]>>;

  constructor(
    parents: Parents,
    readonly top: number,
    readonly middle: number,
    readonly end: number,
  ) {
    chainBetween({ parents }, top, middle);
    chainBetween({ parents }, middle, end);
    this.branches = { top: branchOf(parents, top), middle: branchOf(parents, middle), end: branchOf(parents, end) };
  }

  /** Changes `pose` in place. A target out of reach straightens the limb towards it. */
  solve(pose: Pose, target: ReadonlyVec3, options: TwoBoneOptions = {}): void {
    const { branches, top, middle, end } = this;
    requireFinite("target", target);
    requireFinite("pole", options.pole);
    requireFinite("rotation", options.rotation);
    const endRotation = options.rotation ?? quatAt(pose.rotations, end);
    const origin = vec3At(pose.positions, top);
    const toTarget = between(origin, target);
    this.bend(pose, vec3.length(toTarget), options);
    turnBranch(pose, branches.top, quatFromTo(boneVector(pose, top, end), toTarget));
    if (options.pole && vec3.length(toTarget) > 0) {
      const axis = unit(toTarget);
      const swivel = signedAngle(
        rejectAxis(boneVector(pose, top, middle), axis),
        rejectAxis(between(origin, options.pole), axis),
        axis,
      );
      turnBranch(pose, branches.top, quatFromAngleAxis(swivel, axis));
    }
    placeBranch(pose, branches.end, endRotation);
  }

  /** Turns the middle joint until the limb spans `distance`. */
  private bend(pose: Pose, distance: number, { hinge, softness = 0 }: TwoBoneOptions): void {
    const upper = boneVector(pose, this.top, this.middle);
    const lower = boneVector(pose, this.middle, this.end);
    const a = vec3.length(upper);
    const b = vec3.length(lower);
    if (a * b === 0) return;
    // Easing starts no earlier than the present span, so that a limb already on its target is left alone.
    const easeFrom = Math.max((1 - softness) * (a + b), vec3.length(boneVector(pose, this.top, this.end)));
    const room = Math.max(a + b - easeFrom, 1e-9);
    const span = distance > easeFrom ? easeFrom + room * (1 - Math.exp((easeFrom - distance) / room)) : distance;
    const angle = Math.acos(clamp((span * span - a * a - b * b) / (2 * a * b), -1, 1));
    const normal = hinge
      ? rejectAxis(rotated(hinge, quatAt(pose.rotations, this.middle)), unit(upper))
      : vec3.cross(v3(), unit(upper), unit(lower));
    const axis = vec3.length(normal) > 1e-5 ? normal : perpendicular(upper);
    turnBranch(pose, this.branches.middle, quatFromTo(lower, rotated(upper, quatFromAngleAxis(angle, axis))));
  }
}
