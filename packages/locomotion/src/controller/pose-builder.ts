import type { Skeleton } from "@ai4anim/animation";
import { FootLock, type Leg, TwoBoneIk } from "@ai4anim/ik";
import {
  compose,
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
import type { OutputFeature } from "../model/layouts.js";
import type { Root } from "../model/path-features.js";
import type { Displacement } from "./displacement.js";
import { Support } from "./support.js";

/** A long hold and a slow release keep feet still through sharp turns, without popping. */
const LOCKING = { maxOffset: 0.3, releaseRate: 6.4 };

type Features = (name: OutputFeature) => Float32Array;

function toWorld(root: Root, point: ReadonlyVec3): vec3 {
  return vec3.add(v3(), root.position, turnedByYaw(point, root.yaw));
}

/** Makes a world pose with true bone lengths and planted feet out of predicted features. */
export class PoseBuilder {
  private readonly offsets: Vec3[];
  private readonly support: Support;
  private readonly limbs: { leg: Leg; ik: TwoBoneIk; lock: FootLock }[];

  constructor(
    private readonly skeleton: Skeleton,
    legs: readonly Leg[],
  ) {
    const {
      hierarchy: { parents },
      rest,
    } = skeleton;
    this.offsets = parents.map((parent, joint) => localOffset(rest, Math.max(0, parent), joint));
    this.support = new Support(rest, legs);
    this.limbs = legs.map((leg) => ({
      leg,
      ik: new TwoBoneIk(parents, leg.hip, leg.knee, leg.ankle),
      lock: new FootLock({ parents, rest }, leg, LOCKING),
    }));
  }

  get grips(): number[] {
    return this.limbs.map(({ lock }) => lock.grip);
  }

  /** For each leg, how far its planted foot is being held from where the network has it. */
  get strains(): vec3[] {
    return this.limbs.map(({ lock }) => vec3.scale(v3(), lock.offset, lock.grip));
  }

  displace(move: Displacement): void {
    this.support.forget();
    for (const { lock } of this.limbs) lock.carry((point) => move.point(point));
  }

  /** The pose by the predicted rotations alone. It leaves the foot locks as they are. */
  sketch(out: Pose, root: Root, feature: Features): Pose {
    const [forwards, ups] = [feature("forwards"), feature("ups")];
    const heading = quatFromYaw(root.yaw);
    for (const [joint, parent] of this.skeleton.hierarchy.parents.entries()) {
      setQuatAt(out.rotations, joint, compose(heading, quatLook(vec3At(forwards, joint), vec3At(ups, joint))));
      const position =
        parent < 0
          ? toWorld(root, vec3At(feature("pelvis"), 0))
          : vec3.add(v3(), vec3At(out.positions, parent), rotated(this.offsets[joint], quatAt(out.rotations, parent)));
      setVec3At(out.positions, joint, position);
    }
    return out;
  }

  build(out: Pose, root: Root, feature: Features, dt: number): void {
    const [ankles, contacts] = [feature("ankles"), feature("contacts")];
    this.sketch(out, root, feature);
    // Errors in the rotations add up along a leg, so the ankle's own predicted position is the better guide.
    for (const [i, { leg, ik }] of this.limbs.entries())
      ik.solve(out, toWorld(root, vec3At(ankles, i)), { hinge: leg.hinge, softness: 0.01 });
    const [x, , z] = feature("rootVelocity");
    const borne = this.support.apply(out, contacts, Math.hypot(x, z), dt);
    for (const [i, { lock }] of this.limbs.entries()) lock.solve(out, borne[i], dt);
  }
}
