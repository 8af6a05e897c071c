import {
  between,
  branchOf,
  flat,
  indices,
  LEFT,
  mean,
  type ReadonlyVec3,
  unit,
  type Vec3,
  v3,
  vec3,
  vec3At,
} from "@ai4anim/math";
import type { Skeleton } from "../hierarchy.js";
import { readJointName } from "../rig/joint-names.js";
import { best, centroid, extentOf, lengthBelow } from "./tree.js";

/** The upright plane that a pose is most nearly the same on both sides of, and which joint mirrors which. */
export interface Symmetry {
  /** Level, and of length 1. It may point left or right. */
  readonly normal: Vec3;
  /** Each joint's partner, or itself. */
  readonly partners: readonly number[];
  /** How far joints lie from their partners' images on average, as a share of the pose's extent. */
  readonly error: number;
}

/** Planes are tried between this many of the largest pairs of like branches. */
const PLANES_TRIED = 32;

/** Pairs joints down the tree by where their branches lie. Names that differ only by side count for much. */
export function findSymmetry(skeleton: Skeleton): Symmetry {
  const { hierarchy, rest } = skeleton;
  const { names, parents } = hierarchy;
  const all = indices(hierarchy.count);
  const size = extentOf(rest) || 1;
  const children = all.map((joint) => hierarchy.childrenOf(joint));
  const middles = all.map((joint) => centroid(rest, branchOf(parents, joint)));
  const lengths = all.map((joint) => lengthBelow(skeleton, joint));
  const sides = names.map((name) => readJointName(name).side);
  const stems = names.map((name) => name.toLowerCase().replace(/left|right|[lr]/g, ""));
  const areAlike = (a: number, b: number): boolean =>
    Math.abs(lengths[a] - lengths[b]) <= 0.3 * Math.max(lengths[a], lengths[b]) + 0.01 * size;

  const pairAbout = (origin: ReadonlyVec3, normal: Vec3): Symmetry => {
    const gap = (a: Vec3, b: Vec3): number =>
      vec3.distance(b, vec3.scaleAndAdd(v3(), a, normal, -2 * vec3.dot(between(origin, a), normal)));
    const jointGap = (a: number, b: number): number => gap(vec3At(rest.positions, a), vec3At(rest.positions, b));
    const cost = (a: number, b: number): number => {
      const distance = jointGap(a, b) + gap(middles[a], middles[b]);
      if (a === b) return distance + (sides[a] ? 0.1 * size : 0);
      const areNamedSo = sides[a] !== sides[b] && stems[a] === stems[b];
      if (areNamedSo) return 0.1 * distance;
      return areAlike(a, b) && distance < 0.3 * size ? distance + 1e-3 * size : Number.POSITIVE_INFINITY;
    };
    const partners = all.map(() => -1);
    for (const joint of hierarchy.parentFirst) {
      if (partners[joint] < 0) partners[joint] = joint;
      const options = children[joint]
        .flatMap((a) => children[partners[joint]].map((b) => ({ a, b, cost: cost(a, b) })))
        .filter((option) => Number.isFinite(option.cost))
        .sort((one, other) => one.cost - other.cost);
      for (const { a, b } of options) if (partners[a] < 0 && partners[b] < 0) [partners[a], partners[b]] = [b, a];
    }
    return { normal, partners, error: mean(all.map((joint) => jointGap(joint, partners[joint]))) / size };
  };

  const planes = children
    .flatMap((list) => list.flatMap((a) => list.filter((b) => a < b && areAlike(a, b)).map((b) => [a, b])))
    .sort(([a], [b]) => lengths[b] - lengths[a])
    .map(([a, b]) => [vec3.lerp(v3(), middles[a], middles[b], 0.5), flat(between(middles[a], middles[b]))] as const)
    .filter(([, across]) => vec3.length(across) > 0.01 * size)
    .slice(0, PLANES_TRIED)
    .map(([origin, across]) => pairAbout(origin, unit(across)));
  return best([pairAbout(centroid(rest, all), vec3At(LEFT, 0)), ...planes], ({ error }) => -error) as Symmetry;
}
