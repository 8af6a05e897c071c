import { angleBetween, DEGREE, indices, quatAt } from "@ai4anim/math";
import type { AnimationSampler, Document } from "@gltf-transform/core";
import { addAccessor } from "./accessors.js";

/** A key is dropped only if its neighbours give it this closely, since errors add up along a limb and over dropped keys. */
const TOLERANCE = 1e-6;
/** Blender and others blend quaternions component-wise, which strays from the true arc between keys further apart than this. */
const WIDEST_TURN = 10 * DEGREE;

/** Drops keys that interpolation gives anyway, and stores equal data once. */
export async function removeRedundantKeys(document: Document): Promise<void> {
  // Loaded on first use, since it brings an image library with it.
  const { dedup, resample } = await import("@gltf-transform/functions");
  const channels = document
    .getRoot()
    .listAnimations()
    .flatMap((animation) => animation.listChannels());
  const rotations = channels
    .filter((channel) => channel.getTargetPath() === "rotation")
    .map((channel) => channel.getSampler() as AnimationSampler);
  const dense = rotations.map(keysOf);
  await document.transform(resample({ tolerance: TOLERANCE }));
  for (const [i, sampler] of rotations.entries()) {
    const { times, values } = keysOf(sampler);
    const hasWideTurn = indices(times.length - 1).some(
      (key) =>
        angleBetween(quatAt(values, key), quatAt(values, key + 1)) > WIDEST_TURN &&
        skipsKeys(dense[i].times, times[key], times[key + 1]),
    );
    if (hasWideTurn)
      sampler
        .setInput(addAccessor(document, "SCALAR", dense[i].times))
        .setOutput(addAccessor(document, "VEC4", dense[i].values));
  }
  for (const accessor of document.getRoot().listAccessors())
    if (accessor.listParents().length === 1) accessor.dispose();
  await document.transform(dedup());
}

function keysOf(sampler: AnimationSampler): { times: Float32Array; values: Float32Array } {
  return {
    times: sampler.getInput()?.getArray() as Float32Array,
    values: sampler.getOutput()?.getArray() as Float32Array,
  };
}

function skipsKeys(frameTimes: Float32Array, from: number, to: number): boolean {
  return to - from > 1.5 * (frameTimes[1] - frameTimes[0]);
}
