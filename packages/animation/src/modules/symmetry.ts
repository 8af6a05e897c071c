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
  mirroredQuat,
  type Quat,
  quatAt,
  quatFromTo,
  rejectAxis,
  rotated,
  unit,
  v3,
  vec3,
} from "@ai4anim/math";
import type { Hierarchy, Skeleton } from "../hierarchy.js";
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

/** Each joint's partner, or itself. Limbs are paired by the sides in their names, and then down the tree. */
export function findPartners(hierarchy: Hierarchy): number[] {
  const partners = indices(hierarchy.count);
  const sideOf = (joint: number): string | undefined => readJointName(hierarchy.names[joint]).side;
  const stemOf = (joint: number): string => hierarchy.names[joint].toLowerCase().replace(/left|right|[^a-z]|[lr]/g, "");
  const childrenOf = (joint: number): number[] =>
    indices(hierarchy.count).filter((child) => hierarchy.parents[child] === joint);
  const pairUp = (lefts: readonly number[], rights: readonly number[]): void => {
    const free = [...rights];
    for (const left of lefts) {
      const namesake = free.findIndex((right) => stemOf(right) === stemOf(left));
      const [right] = namesake >= 0 || lefts.length === rights.length ? free.splice(Math.max(0, namesake), 1) : [];
      if (right !== undefined) [partners[left], partners[right]] = [right, left];
    }
  };
  for (const joint of [-1, ...hierarchy.parentFirst]) {
    const children = childrenOf(joint);
    const partner = partners[joint] ?? joint;
    if (partner > joint) pairUp(children, childrenOf(partner));
    else if (partner === joint)
      pairUp(
        ...(["left", "right"].map((side) => children.filter((child) => sideOf(child) === side)) as [
          number[],
          number[],
        ]),
      );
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
