import {
  between,
  compose,
  localOffset,
  moveJoint,
  type Pose,
  quatAt,
  quatFromAngleAxis,
  quatFromTo,
  type ReadonlyQuat,
  type ReadonlyVec3,
  rejectAxis,
  rotated,
  signedAngle,
  unit,
  type Vec3,
  vec3,
  vec3At,
} from "@ai4anim/math";
import { chainBetween, type IkSkeleton, requireFinite } from "./chain.js";

export interface FabrikOptions {
  /** The tip's world rotation. By default it keeps its rotation relative to its parent. */
  rotation?: ReadonlyQuat;
  /** Default 10. */
  iterations?: number;
  /** Stops once the tip is this near, in metres. Default 0.001. */
  threshold?: number;
  /** A world point that the inner joints turn towards. */
  pole?: ReadonlyVec3;
  /** Default 1. */
  poleWeight?: number;
  /** The pole can stretch long chains; this restores their lengths afterwards. Default false. */
  keepLengths?: boolean;
}

const TINY = 1e-6;

/** Forward and backward reaching IK for a chain of any length. The source stays put; the current lengths are kept. */
export class Fabrik {
  readonly chain: readonly number[];

  constructor(
    private readonly skeleton: IkSkeleton,
    source: number,
    tip: number,
  ) {
    this.chain = chainBetween(skeleton, source, tip);
  }

  /** Changes `pose` in place, carrying everything that hangs from the chain. */
  solve(pose: Pose, target: ReadonlyVec3, options: FabrikOptions = {}): void {
    const { iterations = 10, threshold = 0.001, pole, poleWeight = 1 } = options;
    requireFinite("target", target);
    requireFinite("pole", pole);
    requireFinite("rotation", options.rotation);
    const points = this.chain.map((joint) => vec3At(pose.positions, joint));
    const tip = points.length - 1;
    const lengths = points.slice(1).map((point, i) => vec3.distance(points[i], point));
    const reachOutwards = (): void => {
      for (let i = 1; i <= tip; i++) pullTo(points[i], points[i - 1], lengths[i - 1]);
    };
    for (let iteration = 0; iteration < iterations; iteration++) {
      vec3.copy(points[tip], target);
      for (let i = tip - 1; i > 0; i--) pullTo(points[i], points[i + 1], lengths[i]);
      reachOutwards();
      if (pole && poleWeight > 0) turnToPole(points, target, pole, poleWeight);
      if (vec3.distance(points[tip], target) < threshold) break;
    }
    if (options.keepLengths) reachOutwards();
    this.apply(pose, points, options.rotation);
  }

  private apply(pose: Pose, points: Vec3[], tipRotation: ReadonlyQuat | undefined): void {
    const { parents, rest } = this.skeleton;
    for (const [i, joint] of this.chain.entries()) {
      const current = quatAt(pose.rotations, joint);
      if (i + 1 === points.length) moveJoint(pose, parents, joint, points[i], tipRotation ?? current);
      else {
        const bone = rotated(localOffset(rest, joint, this.chain[i + 1]), current);
        moveJoint(
          pose,
          parents,
          joint,
          points[i],
          compose(quatFromTo(bone, between(points[i], points[i + 1])), current),
        );
      }
    }
  }
}

function pullTo(point: Vec3, anchor: Vec3, length: number): void {
  vec3.scaleAndAdd(point, anchor, unit(between(anchor, point)), length);
}

function turnToPole(points: Vec3[], target: ReadonlyVec3, pole: ReadonlyVec3, weight: number): void {
  const [source] = points;
  if (vec3.distance(source, target) < TINY) return;
  const axis = unit(between(source, target));
  const poleSide = rejectAxis(between(source, pole), axis);
  for (const point of points.slice(1, -1)) {
    const offset = between(source, point);
    const side = rejectAxis(offset, axis);
    if (vec3.length(side) < TINY || vec3.length(poleSide) < TINY) continue;
    vec3.add(point, source, rotated(offset, quatFromAngleAxis(weight * signedAngle(side, poleSide, axis), axis)));
  }
}
