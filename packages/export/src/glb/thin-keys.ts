import { angleBetween, lerp, q4, quat, quatAt, v3, vec3, vec3At } from "@ai4anim/math";
import { resampleDebug } from "keyframe-resample";

export interface Keys {
  readonly times: Float32Array;
  readonly values: Float32Array;
}

export type KeyPath = "translation" | "rotation" | "weights";

/** The resampler judges each key by its neighbours alone, so its result is checked, and made again more strictly. */
const STRICTNESS = [1 / 2, 1 / 8, 1 / 64];

/** Drops keys that interpolation gives to within `allowed`, which for a rotation is in radians. */
export function thinKeys(dense: Keys, path: KeyPath, allowed: number): Keys {
  const width = dense.values.length / dense.times.length;
  for (const share of allowed > 0 ? STRICTNESS : []) {
    const [times, values] = [dense.times.slice(), dense.values.slice()];
    // This is glTF-Transform's resampler. Its own `resample` cannot be loaded without an image library's binary.
    const count = resampleDebug(times, values, path === "rotation" ? "slerp" : "lerp", share * allowed);
    const thin = { times: times.slice(0, count), values: values.slice(0, count * width) };
    if (count === times.length || largestError(dense, thin, path) <= allowed) return thin;
  }
  return dense;
}

function largestError(dense: Keys, thin: Keys, path: KeyPath): number {
  const width = dense.values.length / dense.times.length;
  const [turn, point] = [q4(), v3()];
  let [largest, key] = [0, 0];
  for (const [frame, time] of dense.times.entries()) {
    if (time > thin.times[key + 1]) key++;
    const share = (time - thin.times[key]) / (thin.times[key + 1] - thin.times[key]);
    if (path === "rotation") {
      const [from, to, wanted] = [quatAt(thin.values, key), quatAt(thin.values, key + 1), quatAt(dense.values, frame)];
      // Blender and others blend quaternions component-wise, which strays from the true arc.
      for (const blend of [quat.slerp, quat.lerp])
        largest = Math.max(largest, angleBetween(blend(turn, from, to, share), wanted));
    } else if (path === "translation") {
      vec3.lerp(point, vec3At(thin.values, key), vec3At(thin.values, key + 1), share);
      largest = Math.max(largest, vec3.distance(point, vec3At(dense.values, frame)));
    } else {
      for (let i = 0; i < width; i++) {
        const weight = lerp(thin.values[key * width + i], thin.values[(key + 1) * width + i], share);
        largest = Math.max(largest, Math.abs(weight - dense.values[frame * width + i]));
      }
    }
  }
  return largest;
}
