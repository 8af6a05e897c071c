import { setVec3At, vec3At } from "@ai4anim/math";
import type { ImportContext } from "../common/context.js";
import { sampleMorphs } from "../common/meshes.js";
import type { ImportedMorphTarget, MorphTrack } from "../imported.js";
import type { FbxObject } from "./objects.js";
import type { FbxRecord } from "./record.js";
import type { Take } from "./takes.js";

/** A blend shape at its full weight. */
interface Shape {
  readonly name: string;
  readonly record: FbxRecord;
  readonly weight: number;
  /** What curves are connected to. Version 6100 has none. */
  readonly channel?: FbxObject;
}

/** Version 6100 keeps the geometry inside the model. */
export function geometryOf(model: FbxObject): FbxObject | undefined {
  return model.record.child("Vertices") ? model : model.sourcesOf("Geometry", "Mesh").at(0);
}

function shapesOf(model: FbxObject): Shape[] {
  const geometry = geometryOf(model);
  if (!geometry) return [];
  const channels = geometry.sourcesOf("Deformer", "BlendShape").flatMap((deformer) => deformer.sourcesOf("Deformer"));
  return [
    ...geometry.record.all("Shape").map((record) => ({ name: record.text(), record, weight: 0 })),
    ...channels.flatMap((channel) => {
      const record = channel.sourcesOf("Geometry", "Shape").at(-1)?.record;
      const percent = channel.properties.number("DeformPercent", channel.record.child("DeformPercent")?.number() ?? 0);
      return record ? { name: channel.name, record, weight: percent / 100 || 0, channel } : [];
    }),
  ];
}

/** A model's blend shapes, for vertices that stand for these control points. */
export function readShapes(
  context: ImportContext,
  model: FbxObject,
  controlPoints: readonly number[],
): ImportedMorphTarget[] {
  return shapesOf(model).map(({ name, record, weight }) => {
    context.claimDecompressed(12 * controlPoints.length, record.place);
    const places = new Map(Array.from(record.numbers("Indexes"), (point, i) => [point, i]));
    const [moves, offsets] = [record.numbers("Vertices"), new Float32Array(3 * controlPoints.length)];
    for (const [vertex, point] of controlPoints.entries()) {
      const place = places.get(point);
      if (place !== undefined) setVec3At(offsets, vertex, vec3At(moves, place));
    }
    return { name, offsets, weight };
  });
}

/** The weights that a take gives to the blend shapes of each model, at these times. */
export function playShapes(
  context: ImportContext,
  models: readonly FbxObject[],
  take: Take,
  times: readonly number[],
): MorphTrack[] {
  const curves = new Map(take.layers.flatMap((layer) => [...layer.shapeCurves]));
  return models.flatMap((model, node) => {
    const shapes = curves.size > 0 ? shapesOf(model) : [];
    const played = shapes.map(({ channel }) => channel && curves.get(channel));
    if (!played.some(Boolean)) return [];
    return sampleMorphs(context, node, times.length, (frame) =>
      played.map((curve, i) => (curve ? curve.at(times[frame]) / 100 : shapes[i].weight)),
    );
  });
}
