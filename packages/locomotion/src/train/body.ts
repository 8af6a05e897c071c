import type { Skeleton } from "@ai4anim/animation";
import type { Agility } from "@ai4anim/capture";
import type { Anatomy } from "@ai4anim/math";

/** All that the recipe knows about a creature. Its clips are on this skeleton. */
export interface Body {
  readonly skeleton: Skeleton;
  readonly anatomy: Anatomy;
  /** If its clips were made from loops, how nimble they make it. */
  readonly agility?: Agility;
}

/** Whether it stands upright on two legs, as a person does. Such a body can go any way while it faces another. */
export function isUpright({ skeleton, anatomy: { legs, spine }, agility }: Body): boolean {
  if (agility) return false;
  const { positions } = skeleton.rest;
  const chest = 3 * (spine.at(-1) ?? 0);
  return legs.length === 2 && positions[chest + 1] - positions[1] > 1.5 * Math.abs(positions[chest + 2] - positions[2]);
}
