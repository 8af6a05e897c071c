import { createPose, mat3, quatLook, type ReadonlyMat4, setQuatAt, setVec3At } from "@ai4anim/math";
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
  const [basis, stretch] = [new Array<number>(9), new Array<number>(9)];
  let stretches: Float32Array | undefined;
  for (let frame = 0; frame < frameCount; frame++) {
    for (const [node, m] of worldAt(frame).entries()) {
      for (let i = 0; i < 16; i++) {
        if (!(Math.abs(m[i]) <= LARGEST_VALUE))
          throw context.error("not-a-number", `"${nodes[node].name}" is NaN or infinite in frame ${frame}.`);
      }
      const index = frame * nodes.length + node;
      const rotation = quatLook([m[8], m[9], m[10]], [m[4], m[5], m[6]]);
      setVec3At(pose.positions, index, [m[12] * context.scale, m[13] * context.scale, m[14] * context.scale]);
      setQuatAt(pose.rotations, index, rotation);
      mat3.multiply(stretch, mat3.transpose(basis, mat3.fromQuat(basis, rotation)), mat3.fromMat4(stretch, m));
      if (!stretches && stretch.some((value, i) => Math.abs(value - Number(i % 4 === 0)) > NO_STRETCH)) {
        stretches = new Float32Array(9 * count).map((_, i) => Number((i % 9) % 4 === 0));
      }
      stretches?.set(stretch, 9 * index);
    }
  }
  return stretches ? { ...pose, stretches } : pose;
}
