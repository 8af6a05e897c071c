import {
  type Axis,
  angleBetween,
  boneVector,
  compose,
  DEGREE,
  indices,
  inverted,
  localOffset,
  mean,
  type Quat,
  quatAt,
  quatFromTo,
  rotated,
  sum,
  unit,
  v3,
  vec3,
} from "@ai4anim/math";
import { mirroredQuat, rejectAxis } from "@ai4anim/math/internal";
import type { Skeleton } from "../hierarchy.js";
import { readJointName } from "../rig/joint-names.js";

/** The corrections of nearly all rigs: none, or a half turn about one axis. */
const USUAL_CORRECTIONS: readonly Quat[] = [
  [0, 0, 0, 1],
  [1, 0, 0, 0],
  [0, 1, 0, 0],
  [0, 0, 1, 0],
];
/** A pose is symmetric if its joints lie this near to their partners' images, as a share of the mean bone length. */
const SYMMETRY_TOLERANCE = 0.02;

/** Limbs with no side in their names are partners if their lengths differ by less than this share. */
const LENGTH_TOLERANCE = 0.05;

/** Each joint's partner, or itself. Limbs are paired by the sides in their names, or else by shape, and then down the tree. */
export function findPartners({ hierarchy, rest }: Skeleton): number[] {
  const { names, parents, count } = hierarchy;
  const partners = indices(count);
  const sides = names.map((name) => readJointName(name).side);
  const stems = names.map((name) => name.toLowerCase().replace(/left|right|[^a-z]|[lr]/g, ""));
  const childrenOf = (joint: number): number[] => indices(count).filter((child) => parents[child] === joint);
  const lengthsBelow = (joint: number): number[] => [
    vec3.length(boneVector(rest, Math.max(0, parents[joint]), joint)),
    ...childrenOf(joint).flatMap(lengthsBelow),
  ];
  const pair = (a: number, b: number | undefined): void => {
    if (b !== undefined) [partners[a], partners[b]] = [b, a];
  };
  const pairByName = (lefts: readonly number[], rights: readonly number[]): void => {
    const free = (): number[] => rights.filter((right) => partners[right] === right);
    for (const left of lefts)
      pair(
        left,
        free().find((right) => stems[right] === stems[left]),
      );
    if (lefts.length === rights.length) for (const left of lefts) if (partners[left] === left) pair(left, free()[0]);
  };
  const pairByShape = (limbs: readonly number[]): void => {
    const shapes = limbs.length > 1 ? limbs.map(lengthsBelow) : [];
    const areAlike = (a: number[], b: number[]): boolean =>
      a.length === b.length && a.length > 1 && Math.abs(sum(a) - sum(b)) < LENGTH_TOLERANCE * sum(a);
    for (const [i, shape] of shapes.entries()) {
      const alike = limbs.filter((_, other) => other !== i && areAlike(shape, shapes[other]));
      if (alike.length === 1 && [limbs[i], alike[0]].every((limb) => partners[limb] === limb)) pair(limbs[i], alike[0]);
    }
  };
  for (const joint of [-1, ...hierarchy.parentFirst]) {
    const children = childrenOf(joint);
    const partner = partners[joint] ?? joint;
    const on = (side: string | undefined): number[] => children.filter((child) => sides[child] === side);
    if (partner > joint) pairByName(children, childrenOf(partner));
    if (partner !== joint) continue;
    pairByName(on("left"), on("right"));
    if (children.every((child) => partners[child] === child)) pairByShape(on(undefined));
  }
  return partners;
}

/** For each joint, the rotation that follows its partner's mirrored one, so that the pose would be its own mirror image. */
export function findCorrections({ hierarchy, rest }: Skeleton, partners: readonly number[], axis: Axis): Quat[] {
  const mirrorNormal = v3();
  mirrorNormal["xyz".indexOf(axis)] = 1;
  const spans = partners.flatMap((partner, joint) => (partner > joint ? [boneVector(rest, joint, partner)] : []));
  const across = spans.reduce(
    (total, span) => vec3.scaleAndAdd(total, total, span, vec3.dot(total, span) < 0 ? -1 : 1),
    vec3.create(),
  );
  const normal = vec3.length(across) > 0 ? unit(across) : mirrorNormal;
  const bones = hierarchy.parents.map((parent, joint) => vec3.length(boneVector(rest, Math.max(0, parent), joint)));
  const isSymmetric = spans.every((span) => vec3.length(rejectAxis(span, normal)) < SYMMETRY_TOLERANCE * mean(bones));
  // Two reflections make a rotation.
  const betweenMirrors = compose([...mirrorNormal, 0], [...normal, 0]);

  return partners.map((partner, joint) => {
    const mirrored = mirroredQuat(inverted(quatAt(rest.rotations, partner)), axis);
    const exact = compose(compose(mirrored, betweenMirrors), quatAt(rest.rotations, joint));
    // A pose that is caught in motion is off by its own asymmetry, so the usual value nearby is the better guess.
    const correction =
      (!isSymmetric && USUAL_CORRECTIONS.find((usual) => angleBetween(usual, exact) < 60 * DEGREE)) || exact;
    const [child, ...others] = hierarchy.childrenOf(joint);
    if (child === undefined || others.length > 0) return correction;
    const wanted = localOffset(rest, partner, partners[child]);
    wanted["xyz".indexOf(axis)] *= -1;
    const offset = localOffset(rest, joint, child);
    return vec3.length(offset) < 0.01 * mean(bones)
      ? correction
      : compose(quatFromTo(rotated(offset, correction), wanted), correction);
  });
}
