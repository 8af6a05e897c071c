import { InputError, type Parents, type Pose } from "@ai4anim/math";
import { allFinite, isBelow } from "@ai4anim/math/internal";

/** A skeleton as the solvers need it. Poses are in world space. */
export interface IkSkeleton {
  readonly parents: Parents;
  readonly rest: Pose;
  /** Only used in error messages. */
  readonly names?: readonly string[];
}

/** The joints from `source` down to `tip`, both included. Throws unless the tip is below the source. */
export function chainBetween({ parents, names }: Omit<IkSkeleton, "rest">, source: number, tip: number): number[] {
  if (!isBelow(parents, tip, source)) {
    throw new InputError(
      "bad-chain",
      `Joint "${names?.[tip] ?? tip}" is not below "${names?.[source] ?? source}", so they form no chain.`,
    );
  }
  const chain = [tip];
  while (chain[0] !== source) chain.unshift(parents[chain[0]]);
  return chain;
}

/** Throws before a bad target can spread through a pose. */
export function requireFinite(what: string, values: ArrayLike<number> | undefined): void {
  if (values && !allFinite(values)) {
    throw new InputError("bad-argument", `The IK ${what} must be finite, not [${Array.from(values).join(", ")}].`);
  }
}
