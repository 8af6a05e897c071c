import {
  createPose,
  inverted,
  type Quat,
  quatLook,
  type ReadonlyMat4,
  rotated,
  setQuatAt,
  setVec3At,
} from "@ai4anim/math";
import type { ImportedNode, ImportedPose } from "../imported.js";
import type { ImportContext } from "./context.js";
import { LARGEST_VALUE } from "./numbers.js";

/** A stretch nearer than this to the identity is rounding. */
const NO_STRETCH = 1e-5;

/** Splits the world matrices of each frame into positions, rotations and stretches, and applies the import's scale. */
export function recordPoses(
  context: ImportContext,
  nodes: readonly ImportedNode[],
  frameCount: number,
  worldAt: (frame: number) => readonly ReadonlyMat4[],
): ImportedPose {
  const count = frameCount * nodes.length;
  const pose = createPose(count);
  const stretch = new Float64Array(9);
  let stretches: Float32Array | undefined;
  for (let frame = 0, index = 0; frame < frameCount; frame++) {
    const worlds = worldAt(frame);
    for (let node = 0; node < worlds.length; node++, index++) {
      const m = worlds[node];
      for (let i = 0; i < 16; i++) {
        if (!(Math.abs(m[i]) <= LARGEST_VALUE))
          throw context.error("not-a-number", `"${nodes[node].name}" is NaN or infinite in frame ${frame}.`);
      }
      const rotation = quatLook([m[8], m[9], m[10]], [m[4], m[5], m[6]]);
      setVec3At(pose.positions, index, [m[12] * context.scale, m[13] * context.scale, m[14] * context.scale]);
      setQuatAt(pose.rotations, index, rotation);
      if (findStretch(stretch, m, rotation) && !stretches) {
        stretches = new Float32Array(9 * count);
        for (let at = 0; at < stretches.length; at += 9) stretches[at] = stretches[at + 4] = stretches[at + 8] = 1;
      }
      for (let i = 0; stretches && i < 9; i++) stretches[9 * index + i] = stretch[i];
    }
  }
  return stretches ? { ...pose, stretches } : pose;
}

/** Fills `out` with what is left of a matrix's axes once `rotation` is taken out. Returns whether that is anything. */
function findStretch(out: Float64Array, m: ReadonlyMat4, rotation: Quat): boolean {
  const inverse = inverted(rotation);
  let isStretched = false;
  for (let column = 0; column < 3; column++) {
    const axis = rotated([m[4 * column], m[4 * column + 1], m[4 * column + 2]], inverse);
    for (let row = 0; row < 3; row++) {
      out[3 * column + row] = axis[row];
      if (Math.abs(axis[row] - (row === column ? 1 : 0)) > NO_STRETCH) isStretched = true;
    }
  }
  return isStretched;
}
