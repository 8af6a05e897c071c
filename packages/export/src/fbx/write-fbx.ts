import type { Motion } from "@ai4anim/animation";
import { listUnwritten, meshesOf } from "../body-meshes.js";
import { assembleScene, requireOneSkeleton, type SceneOptions, type Take, warnOfLoss } from "../scene.js";
import { addGeometry, addShapes } from "./add-geometry.js";
import { canHoldImage, materialAdder } from "./add-material.js";
import { addSkeleton } from "./add-skeleton.js";
import { addSkin } from "./add-skin.js";
import { addTake, toTicks } from "./add-take.js";
import { encodeRecords, record } from "./encode-records.js";
import { headerRecords, rateOf } from "./header.js";
import { addModel, Objects, SCENE_ROOT } from "./objects.js";

/** A binary FBX 7.4 in centimetres, with the skeleton, a skinned body and one take per clip. The clips must share a skeleton, in metres. */
export function writeFbx(clips: Motion | readonly Motion[], options: SceneOptions = {}): Uint8Array {
  return writeTakesAsFbx(
    [clips].flat().map((motion) => ({ motion })),
    options,
  );
}

export function writeTakesAsFbx(given: readonly Take[], options: SceneOptions): Uint8Array {
  requireOneSkeleton(given, "An FBX");
  const { takes, body, copyright } = assembleScene(given, options);
  warnOfLoss(options, [
    ...listUnwritten(body, canHoldImage),
    ...(body?.parts ?? []).flatMap(({ material: { name, metallic } }) =>
      metallic ? `the metalness of "${name}"` : [],
    ),
  ]);
  const { motion } = takes[0];
  const objects = new Objects();
  const skeleton = addSkeleton(objects, motion);
  const materialOf = materialAdder(objects);
  const meshes = (body ? meshesOf(body, motion.hierarchy.names) : []).map((mesh) => {
    const model = objects.connect(addModel(objects, mesh.name, "Mesh"), SCENE_ROOT);
    const materials = mesh.parts.map((part) => materialOf(part.material));
    const slots = [...new Set(materials)].map((material) => objects.connect(material, model));
    const geometry = objects.connect(
      addGeometry(
        objects,
        mesh,
        materials.map((material) => slots.indexOf(material)),
      ),
      model,
    );
    addSkin(objects, mesh, model, geometry, skeleton.models);
    return { node: mesh.node, shapes: addShapes(objects, mesh, geometry) };
  });
  const shapesOf = (imported: number): bigint[][] =>
    meshes.filter(({ node }) => node === imported).map(({ shapes }) => shapes);
  const listed = takes.map((take) => addTake(objects, take, skeleton, shapesOf));
  return encodeRecords([
    // A file has one rate, at which some readers sample all takes.
    ...headerRecords(
      Math.max(...takes.map((take) => rateOf(take.motion))),
      toTicks(motion.duration),
      motion.name,
      copyright,
    ),
    ...objects.toRecords(),
    record("Takes", [], [record("Current", motion.name), ...listed]),
  ]);
}
