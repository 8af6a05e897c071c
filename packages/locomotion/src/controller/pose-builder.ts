import type { Skeleton } from "@ai4anim/animation";
import { FootLock, type Leg, TwoBoneIk } from "@ai4anim/ik";
import {
  compose,
  flat,
  localOffset,
  type Pose,
  quatAt,
  quatFromYaw,
  quatLook,
  type ReadonlyVec3,
  rotated,
  setQuatAt,
  setVec3At,
  turnedByYaw,
  type Vec3,
  v3,
  vec3,
  vec3At,
} from "@ai4anim/math";
import type { Root } from "../model/path-features.js";
import type { Displacement } from "./displacement.js";
import type { PredictedFrame } from "./prediction.js";
import { Support } from "./support.js";

/** A long hold and a slow release keep feet still through sharp turns, without popping. */
const LOCKING = { maxOffset: 0.3, releaseRate: 6.4 };

function toWorld(root: Root, point: ReadonlyVec3): vec3 {
  return vec3.add(v3(), root.position, turnedByYaw(point, root.yaw));
}

/** Makes a world pose with true bone lengths and planted feet out of predicted features. */
export class PoseBuilder {
  /** Of each leg. */
  readonly locks: readonly FootLock[];
  /** How firmly each leg is planted, from 0 to 1. */
  readonly grips: number[];
  private readonly offsets: Vec3[];
  private readonly support: Support;
  private readonly solvers: readonly TwoBoneIk[];

  constructor(
    private readonly skeleton: Skeleton,
    private readonly legs: readonly Leg[],
  ) {
    const {
      hierarchy: { parents },
      rest,
    } = skeleton;
    this.offsets = parents.map((parent, joint) => localOffset(rest, Math.max(0, parent), joint));
    this.support = new Support(rest, legs);
    this.solvers = legs.map((leg) => new TwoBoneIk(parents, leg.hip, leg.knee, leg.ankle));
    this.locks = legs.map((leg) => new FootLock({ parents, rest }, leg, LOCKING));
    this.grips = legs.map(() => 0);
  }

  displace(move: Displacement): void {
    this.support.forget();
    for (const lock of this.locks) lock.carry((point) => move.point(point));
  }

  /** The pose by the predicted rotations alone. It leaves the foot locks as they are. */
  sketch(out: Pose, root: Root, { forwards, ups, pelvis }: PredictedFrame): Pose {
    const { positions, rotations } = out;
    const { parents } = this.skeleton.hierarchy;
    const heading = quatFromYaw(root.yaw);
    for (let joint = 0; joint < parents.length; joint++)
      setQuatAt(rotations, joint, compose(heading, quatLook(vec3At(forwards, joint), vec3At(ups, joint))));
    for (let joint = 0; joint < parents.length; joint++) {
      const parent = parents[joint];
      if (parent < 0) setVec3At(positions, joint, toWorld(root, vec3At(pelvis, 0)));
      else {
        const bone = rotated(this.offsets[joint], quatAt(rotations, parent));
        setVec3At(positions, joint, vec3.add(bone, vec3At(positions, parent), bone));
      }
    }
    return out;
  }

  build(out: Pose, root: Root, frame: PredictedFrame, dt: number): void {
    const { legs, locks } = this;
    this.sketch(out, root, frame);
    // Errors in the rotations add up along a leg, so the ankle's own predicted position is the better guide.
    for (let i = 0; i < legs.length; i++)
      this.solvers[i].solve(out, toWorld(root, vec3At(frame.ankles, i)), { hinge: legs[i].hinge, softness: 0.01 });
    const borne = this.support.apply(out, frame.contacts, vec3.length(flat(vec3At(frame.rootVelocity, 0))), dt);
    for (let i = 0; i < legs.length; i++) {
      locks[i].solve(out, borne[i], dt);
      this.grips[i] = locks[i].grip;
    }
  }
}
