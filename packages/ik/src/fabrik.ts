import {
  between,
  branchOf,
  localOffset,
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
  type Vec3,
  vec3,
  vec3At,
} from "@ai4anim/math";
import { rejectAxis } from "@ai4anim/math/internal";
import { chainBetween, type IkSkeleton, requireFinite } from "./chain.js";

/** Settings for one call of {@link Fabrik.solve}. */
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
  /** For each joint of the chain, all that hangs from it. */
  private readonly branches: readonly number[][];
  /** Each bone at rest, in the space of the joint that it starts at. */
  private readonly bones: readonly Vec3[];
  /** Scratch space: where the joints are going, and their distances. */
  private readonly points: readonly Vec3[];
  private readonly lengths: Float64Array;

  constructor(skeleton: IkSkeleton, source: number, tip: number) {
    const chain = chainBetween(skeleton, source, tip);
    this.chain = chain;
    this.branches = chain.map((joint) => branchOf(skeleton.parents, joint));
    this.bones = chain.slice(1).map((joint, i) => localOffset(skeleton.rest, chain[i], joint));
    this.points = chain.map((joint) => vec3At(skeleton.rest.positions, joint));
    this.lengths = new Float64Array(chain.length - 1);
  }

  /** Changes `pose` in place, carrying everything that hangs from the chain. */
  solve(pose: Pose, target: ReadonlyVec3, options: FabrikOptions = {}): void {
    const { iterations = 10, threshold = 0.001, pole, poleWeight = 1 } = options;
    requireFinite("target", target);
    requireFinite("pole", pole);
    requireFinite("rotation", options.rotation);
    const { chain, points, lengths } = this;
    const tip = points.length - 1;
    for (let i = 0; i <= tip; i++) vec3At(pose.positions, chain[i], points[i]);
    for (let i = 0; i < tip; i++) lengths[i] = vec3.distance(points[i], points[i + 1]);
    for (let iteration = 0; iteration < iterations; iteration++) {
      vec3.copy(points[tip], target);
      for (let i = tip - 1; i > 0; i--) pullTo(points[i], points[i + 1], lengths[i]);
      this.reachOutwards();
      if (pole && poleWeight > 0) turnToPole(points, target, pole, poleWeight);
      if (vec3.distance(points[tip], target) < threshold) break;
    }
    if (options.keepLengths) this.reachOutwards();
    this.apply(pose, options.rotation);
  }

  private reachOutwards(): void {
    const { points, lengths } = this;
    for (let i = 1; i < points.length; i++) pullTo(points[i], points[i - 1], lengths[i - 1]);
  }

  private apply(pose: Pose, tipRotation: ReadonlyQuat | undefined): void {
    const { chain, branches, bones, points } = this;
    const tip = points.length - 1;
    for (let i = 0; i < tip; i++) {
      const bone = rotated(bones[i], quatAt(pose.rotations, chain[i]));
      turnBranch(pose, branches[i], quatFromTo(bone, between(points[i], points[i + 1])), points[i]);
    }
    placeBranch(pose, branches[tip], tipRotation ?? quatAt(pose.rotations, chain[tip]), points[tip]);
  }
}

function pullTo(point: Vec3, anchor: Vec3, length: number): void {
  vec3.lerp(point, anchor, point, length / (vec3.distance(anchor, point) || 1));
}

function turnToPole(points: readonly Vec3[], target: ReadonlyVec3, pole: ReadonlyVec3, weight: number): void {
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
