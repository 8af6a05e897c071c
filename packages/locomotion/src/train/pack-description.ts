import type { Pack } from "@ai4anim/capture";
import type { ActionClip, CreatureDescription } from "@ai4anim/controller";
import { toActionClip } from "../actions/to-action-clip.js";
import type { Body } from "./body.js";
import { rounded } from "./format-json.js";

/** Shares of its top speed at which a creature runs at most, and walks if no gait tells. */
const [RUN_SHARE, WALK_SHARE] = [0.85, 0.4];

/** What a model records of a creature's gaits. `mesh` is a path from the model's folder. */
export function describeGaits(
  { speeds, beats }: Pack,
  styles: readonly string[],
  topSpeed: number,
  mesh: string | undefined,
): CreatureDescription {
  const [walk = WALK_SHARE * topSpeed, ...faster] = speeds;
  const [walkSpeed, runSpeed] = rounded([walk, Math.min(RUN_SHARE * topSpeed, faster.at(-1) ?? topSpeed)]);
  const lists = styles.map((style) =>
    (beats.get(style) ?? []).map((beat) => {
      const [speed, rate] = rounded([beat.speed, beat.rate]);
      return { speed, rate, duties: rounded(beat.duties), middles: rounded(beat.middles) };
    }),
  );
  return { walkSpeed, runSpeed, mesh, beats: lists[0].length > 0 ? lists : undefined };
}

/** The takes of a pack that are no locomotion, as a model stores them. */
export function describeActions({ takes }: Pack, { skeleton, anatomy }: Body): Record<string, ActionClip> {
  const actions = takes.flatMap(({ action }) => action ?? []);
  return Object.fromEntries(actions.map(({ name, motion }) => [name, toActionClip(motion, skeleton, anatomy)]));
}
