import { boneVector, vec3 } from "@ai4anim/math";
import { isBelow } from "@ai4anim/math/internal";
import { Hierarchy, type Skeleton } from "../hierarchy.js";
import { LIMBS, type Roles } from "./humanoid-rig.js";

/** Where Rigify's limbs belong, by names in lower case with no marks. `$1` is the side. */
const LIMB_PARENTS: readonly (readonly [RegExp, string])[] = [
  [/^thigh([lr])$/, "spine"],
  [/^shoulder([lr])$/, "spine003"],
  [/^upperarm([lr])$/, "shoulder$1"],
  [/^spine004$/, "spine003"],
];
/** Other loose bones, such as those of the fingers and the face, go to the nearest of these. */
const CARRIERS = ["handl", "handr", "spine006", "spine003", "spine"];

export function isDeformBone(name: string): boolean {
  return /^DEF[-_]/.test(name);
}

/**
 * The hierarchy as the body has it. It differs only for Rigify, whose deforming bones hang from control bones or from
 * nothing, and are held together by constraints that no file format keeps.
 */
export function anatomicalHierarchy({ hierarchy, rest }: Skeleton): Hierarchy {
  const { names } = hierarchy;
  const stems = names.map((name) =>
    name
      .slice(4)
      .toLowerCase()
      .replace(/[^a-z\d]/g, ""),
  );
  const deforming = new Map(
    names.flatMap((name, joint) => (isDeformBone(name) ? [[stems[joint], joint] as const] : [])),
  );
  if (deforming.size === 0) return hierarchy;
  const parents = [...hierarchy.parents];
  for (const [stem, joint] of deforming) {
    const above = hierarchy.ancestorsOf(joint).map((other) => (/^(DEF|ORG)/.test(names[other]) ? stems[other] : ""));
    const limbs = LIMB_PARENTS.filter(([pattern]) => pattern.test(stem)).map(([pattern, parent]) =>
      stem.replace(pattern, parent),
    );
    const candidates = (list: readonly string[]): number[] =>
      list
        .flatMap((other) => deforming.get(other) ?? [])
        .filter((other) => other !== joint && !isBelow(parents, other, joint));
    const distance = (other: number): number => vec3.length(boneVector(rest, joint, other));
    const nearest = stem === "spine" ? [] : candidates(CARRIERS).sort((a, b) => distance(a) - distance(b));
    parents[joint] = [...candidates(above), ...candidates(limbs), ...nearest, parents[joint]][0];
  }
  return new Hierarchy(names, parents);
}

/** The same joints, with each part of a limb below the one before. Rigs for IK hang feet and hands from the root or from controls. */
export function withLimbsAttached(hierarchy: Hierarchy, roles: Roles): Hierarchy {
  const parents = [...hierarchy.parents];
  for (const { side, kind, top, middle, end } of LIMBS) {
    const chain = [roles[top], roles[middle], roles[end], kind === "leg" ? roles[`${side}Toes`] : undefined];
    for (const [i, joint] of chain.slice(1).entries()) {
      const above = chain[i];
      if (joint === undefined || above === undefined || joint === above) continue;
      if (!isBelow(parents, joint, above) && !isBelow(parents, above, joint)) parents[joint] = above;
    }
  }
  return new Hierarchy(hierarchy.names, parents);
}
