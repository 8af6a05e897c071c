import type { GLTF } from "@gltf-transform/core";
import { quote } from "../common/context.js";

/** Extensions that only say how data is stored, which reading undoes. */
const STORAGE = /_(meshopt_compression|draco_mesh_compression|mesh_quantization|texture_transform|texture_webp)$/;
const READ_ATTRIBUTES = /^(POSITION|NORMAL|TEXCOORD_0|COLOR_0|JOINTS_\d+|WEIGHTS_\d+)$/;
const TRIANGLES = 4;

/** What a glTF holds that an imported file's nodes, clips and meshes do not. */
export function listUnread(json: GLTF.IGLTF): string[] {
  const { extensionsUsed = [], cameras = [], meshes = [], nodes = [], materials = [] } = json;
  const named = (name: string | undefined, index: number): string => quote(name ?? `#${index}`);
  const attributes = meshes.flatMap((mesh) => mesh.primitives.flatMap((part) => Object.keys(part.attributes)));
  return [
    ...extensionsUsed.filter((name) => !STORAGE.test(name)).map((name) => `the extension ${quote(name)}`),
    ...cameras.map(({ name }, i) => `the camera ${named(name, i)}`),
    ...[...new Set(attributes)].flatMap((name) => (READ_ATTRIBUTES.test(name) ? [] : `the attribute ${quote(name)}`)),
    ...meshes.flatMap(({ name, primitives }, i) =>
      primitives.some(({ mode = TRIANGLES }) => mode < TRIANGLES) ? `the points and lines of ${named(name, i)}` : [],
    ),
    ...([json, json.asset, ...nodes, ...materials].some(({ extras }) => extras) ? ["the extras"] : []),
  ];
}
