// Runs a model on the held-out clips, for the preview and the score.
import type { FeatureLayout } from "@ai4anim/ai";
import type { Model } from "@ai4anim/ai/train";
import type { Motion } from "@ai4anim/animation";
import { mean, vectors } from "@ai4anim/math";
import { FRAMERATE } from "./preview.js";

const PREVIEW_SECONDS = 5;

export type Blocks<Name extends string> = Record<Name, Float32Array>;

export interface Moment {
  readonly motion: Motion;
  readonly time: number;
}

function momentsOf(motion: Motion, endPadding: number): Moment[] {
  return motion.trainingTimes(FRAMERATE, 0, endPadding).map((time) => ({ motion, time }));
}

/** The middle of one clip. The longest come first. */
export function shownMoments(motions: readonly Motion[], clip: number): Moment[] {
  const moments = momentsOf(motions.toSorted((a, b) => b.duration - a.duration)[clip % motions.length], 0);
  const start = Math.max(0, Math.floor((moments.length - PREVIEW_SECONDS * FRAMERATE) / 2));
  return moments.slice(start, start + PREVIEW_SECONDS * FRAMERATE);
}

/** The answer to each input, by block. */
export async function predictAll<Input extends string, Output extends string>(
  model: Model,
  layouts: { input: FeatureLayout<Input>; target: FeatureLayout<Output> },
  inputs: readonly Blocks<Input>[],
): Promise<Blocks<Output>[]> {
  const { input, target } = layouts;
  const rows = new Float32Array(inputs.length * input.width);
  for (const [row, blocks] of inputs.entries()) input.pack(rows, blocks, row);
  const { data } = await model.predict(rows);
  return inputs.map((_, row) => target.unpack(data, row));
}

/** The mean of each error over all frames of the clips. `measure` gets a few seconds at a time. */
export async function meanErrors(
  motions: readonly Motion[],
  endPadding: number,
  measure: (moments: Moment[]) => Promise<Record<string, number>[]>,
): Promise<Record<string, number>> {
  const moments = motions.flatMap((motion) => momentsOf(motion, endPadding));
  const errors: Record<string, number>[] = [];
  while (moments.length > 0) errors.push(...(await measure(moments.splice(0, PREVIEW_SECONDS * FRAMERATE))));
  return Object.fromEntries(Object.keys(errors[0]).map((name) => [name, mean(errors.map((error) => error[name]))]));
}

/** The mean distance between two lists of points, in centimetres. */
export function distance(a: Float32Array, b: Float32Array): number {
  return 100 * mean(vectors.distance(new Float32Array(a.length / 3), a, b));
}
