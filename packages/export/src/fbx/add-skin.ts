import { mat4 } from "@ai4anim/math";
import type { BodyMesh } from "../body-meshes.js";
import { type FbxRecord, record } from "./encode-records.js";
import { type Objects, UNITS_PER_METRE } from "./objects.js";

/** Binds a mesh to every joint, with or without weights, since that is how readers learn the joints' bind pose. */
export function addSkin(
  objects: Objects,
  { name, parts }: BodyMesh,
  model: bigint,
  geometry: bigint,
  joints: readonly bigint[],
): void {
  const bound = joints.map(() => ({ vertices: [] as number[], weights: [] as number[] }));
  let first = 0;
  for (const part of parts) {
    for (const [slot, weight] of part.weights.entries()) {
      if (weight === 0) continue;
      bound[part.joints[slot]].vertices.push(first + Math.floor(slot / part.influences));
      bound[part.joints[slot]].weights.push(weight);
    }
    first += part.positions.length / 3;
  }
  const skin = objects.add("Deformer", name, "Skin", [
    record("Version", 101),
    record("Link_DeformAcuracy", { real: 50 }),
  ]);
  objects.connect(skin, geometry);
  const poseNode = (node: bigint, matrix: mat4): FbxRecord =>
    record("PoseNode", [], [record("Node", node), record("Matrix", Float64Array.from(matrix))]);
  const bindPose = joints.map((joint, index) => {
    const stored = parts[0].inverseBindMatrices.subarray(16 * index, 16 * index + 16);
    const meshToJoint = Array.from(stored, (value, i) => (i >= 12 && i < 15 ? value * UNITS_PER_METRE : value));
    const world = mat4.invert([], meshToJoint) ?? mat4.identity([]);
    const { vertices, weights } = bound[index];
    const cluster = objects.add("Deformer", `${name}_${index}`, "Cluster", [
      record("Version", 100),
      record("UserData", ["", ""]),
      ...(vertices.length > 0
        ? [record("Indexes", Int32Array.from(vertices)), record("Weights", Float64Array.from(weights))]
        : []),
      record("Transform", Float64Array.from(meshToJoint)),
      record("TransformLink", Float64Array.from(world)),
    ]);
    objects.connect(joint, objects.connect(cluster, skin));
    return poseNode(joint, world);
  });
  objects.add("Pose", name, "BindPose", [
    record("Type", "BindPose"),
    record("Version", 100),
    record("NbPoseNodes", joints.length + 1),
    poseNode(model, mat4.identity([])),
    ...bindPose,
  ]);
}
