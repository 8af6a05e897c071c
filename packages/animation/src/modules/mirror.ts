import {
  type Axis,
  compose,
  type Pose,
  type Quat,
  quatFromEuler,
  type ReadonlyQuat,
  type ReadonlyVec3,
  type Vec3,
  vec3At,
  ZERO,
} from "@ai4anim/math";
import { mirroredQuat } from "@ai4anim/math/internal";
import type { Motion } from "../motion.js";
import type { Module } from "./module.js";
import { findCorrections, findPartners } from "./symmetry.js";

/** How a {@link MirrorModule} pairs and corrects joints. */
export interface MirrorOptions {
  /** The world axis to negate. Default "x". */
  axis?: Axis;
  /** Euler angles in radians, applied after mirroring, for rigs whose two sides have unlike joint axes. */
  correction?: ReadonlyVec3;
  /** Which joints get the correction: only those with a partner (the default), or all. */
  map?: "symmetric" | "all";
  /** Corrections for single joints, by name. */
  overrides?: Readonly<Record<string, ReadonlyVec3>>;
  /** Partners that the names do not reveal. */
  pairs?: readonly (readonly [string, string])[];
  /**
   * A pose that is about the same on both sides, such as a skin's bind pose. With it, partners are found in more naming
   * schemes, and the corrections are worked out in place of `correction`.
   */
  symmetricPose?: Pose;
}

const SIDE_MARKS = [
  ["_l_", "_r_"],
  ["_left_", "_right_"],
  ["Left", "Right"],
];

/** Each name's partner on the other side, or its own index. */
export function mirrorPartners(names: readonly string[]): number[] {
  return names.map((name, index) => {
    const candidates = SIDE_MARKS.flatMap(([left, right]) => [
      name.replaceAll(left, right),
      name.replaceAll(right, left),
    ]);
    candidates.push(name.replace(/^l_/, "r_"), name.replace(/^r_/, "l_"));
    return (
      candidates.map((candidate) => names.indexOf(candidate)).find((found) => found >= 0 && found !== index) ?? index
    );
  });
}

/** Lets every query on its clip take `mirrored: true`. */
export class MirrorModule implements Module {
  readonly axis: Axis;
  readonly partners: readonly number[];
  private readonly corrections: Quat[];

  constructor(
    readonly motion: Motion,
    options: MirrorOptions = {},
  ) {
    const { axis = "x", correction = ZERO, map = "symmetric", overrides = {}, pairs = [], symmetricPose } = options;
    const { hierarchy } = motion;
    const partners = symmetricPose ? findPartners({ hierarchy, rest: symmetricPose }) : mirrorPartners(hierarchy.names);
    for (const pair of pairs) {
      const [a, b] = hierarchy.indicesOf(pair);
      // Former partners are left single, so that mirroring twice still gives the original.
      for (const former of [partners[a], partners[b]]) partners[former] = former;
      [partners[a], partners[b]] = [b, a];
    }
    this.axis = axis;
    this.partners = partners;
    this.corrections = symmetricPose
      ? findCorrections({ hierarchy, rest: symmetricPose }, partners, axis)
      : partners.map((partner, joint) => quatFromEuler(map === "all" || partner !== joint ? correction : ZERO));
    for (const [name, angles] of Object.entries(overrides))
      this.corrections[hierarchy.indexOf(name)] = quatFromEuler(angles);
  }

  reflectPosition(position: ReadonlyVec3): Vec3 {
    const reflected = vec3At(position, 0);
    reflected["xyz".indexOf(this.axis)] *= -1;
    return reflected;
  }

  /** The mirrored rotation of `joint`, given its partner's rotation. */
  reflectRotation(partnerRotation: ReadonlyQuat, joint: number): Quat {
    return compose(mirroredQuat(partnerRotation, this.axis), this.corrections[joint]);
  }
}
