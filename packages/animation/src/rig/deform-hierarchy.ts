import { boneVector, vec3 } from "@ai4anim/math";
import { Hierarchy, type Skeleton } from "../hierarchy.js";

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
  const isBelow = (joint: number, other: number): boolean =>
    joint === other || (joint >= 0 && isBelow(parents[joint], other));
  for (const [stem, joint] of deforming) {
    const above = hierarchy.ancestorsOf(joint).map((other) => (/^(DEF|ORG)/.test(names[other]) ? stems[other] : ""));
    const limbs = LIMB_PARENTS.filter(([pattern]) => pattern.test(stem)).map(([pattern, parent]) =>
      stem.replace(pattern, parent),
    );
    const candidates = (list: readonly string[]): number[] =>
      list.flatMap((other) => deforming.get(other) ?? []).filter((other) => !isBelow(other, joint));
    const distance = (other: number): number => vec3.length(boneVector(rest, joint, other));
    const nearest = stem === "spine" ? [] : candidates(CARRIERS).sort((a, b) => distance(a) - distance(b));
    parents[joint] = [...candidates(above), ...candidates(limbs), ...nearest, parents[joint]][0];
  }
  return new Hierarchy(names, parents);
}
