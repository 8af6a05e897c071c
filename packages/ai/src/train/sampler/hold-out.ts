import { InputError, indices, Random } from "@ai4anim/math";

/** A stream of the seed that nothing else uses. */
const HOLD_OUT_STREAM = 31;

/** Settings for {@link holdOut}. */
export interface HoldOutOptions<Clip> {
  /** The share of the clips for validation. Default 0.1, and at least one. */
  share?: number;
  /** Default 1. */
  seed?: number;
  /** Clips with one key stay on one side, such as the parts of a take. Default: each stands alone. */
  groupBy?: (clip: Clip) => unknown;
}

/** Splits clips, or a dataset's entries, at random. Whole clips, since neighbouring frames would give the answer away. */
export function holdOut<Clip>(
  clips: readonly Clip[],
  { share = 0.1, seed = 1, groupBy }: HoldOutOptions<Clip> = {},
): { training: Clip[]; validation: Clip[] } {
  if (!(share > 0 && share < 1))
    throw new InputError("bad-argument", `The share to hold out must lie between 0 and 1, not ${share}.`);
  const keys = groupBy ? clips.map(groupBy) : indices(clips.length);
  const groups = new Random(seed, HOLD_OUT_STREAM).shuffle([...new Set(keys)]);
  if (groups.length < 2)
    throw new InputError("no-samples", `Holding clips out takes two or more, and there are ${groups.length}.`);
  const held = new Set(groups.slice(0, Math.min(groups.length - 1, Math.max(1, Math.round(share * groups.length)))));
  return {
    training: clips.filter((_, i) => !held.has(keys[i])),
    validation: clips.filter((_, i) => held.has(keys[i])),
  };
}
