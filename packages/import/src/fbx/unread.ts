import { quote } from "../common/context.js";
import { ALPHA_MAP, MAPS, mapOf } from "./materials.js";
import type { FbxObject, ObjectGraph } from "./objects.js";
import { geometryOf } from "./shapes.js";
import type { Textures } from "./textures.js";

/** What an FBX holds that an imported file's nodes, clips and meshes do not. */
export function listUnread(graph: ObjectGraph, textures: Textures): string[] {
  const list = (type: string, what: string, has: (object: FbxObject) => unknown = () => true): string[] =>
    graph
      .all(type)
      .filter(has)
      .map(({ name }) => `${what} ${quote(name)}`);
  const maps = graph.all("Material").flatMap((material) =>
    material.sources.flatMap(({ object, property }) => {
      const image = textures.imageOf(object);
      const isRead = ALPHA_MAP.test(property)
        ? image === textures.imageOf(mapOf(material, MAPS.color))
        : Object.values(MAPS).some((pattern) => pattern.test(property));
      return image && !isRead ? `the ${quote(property)} map of ${quote(material.name)}` : [];
    }),
  );
  return [
    // Every file of version 6100 has the editor's own cameras.
    ...list("Model", "the camera", ({ subtype, name }) => subtype === "Camera" && !name.startsWith("Producer ")),
    ...list("Model", "the light", ({ subtype }) => subtype === "Light"),
    ...list("Model", "the curve or surface", ({ subtype }) => /Nurb|Patch|Line/.test(subtype)),
    ...list("Model", "the further UV sets of", (model) => geometryOf(model)?.record.all("LayerElementUV")[1]),
    ...list("Constraint", "the constraint"),
    ...list("Deformer", "the in-between shapes of", (channel) => channel.sourcesOf("Geometry", "Shape")[1]),
    ...list(
      "Texture",
      "the placement of the texture",
      ({ properties }) =>
        properties.vector("Translation").some(Boolean) || properties.vector("Scaling", 1).some((value) => value !== 1),
    ),
    ...maps,
  ];
}
