import type { SkinnedPart } from "@ai4anim/animation";
import { indices } from "@ai4anim/math";
import type { BodyMesh } from "../body-meshes.js";
import { type FbxRecord, record } from "./encode-records.js";
import { animatable, type Objects, properties, UNITS_PER_METRE } from "./objects.js";

/** One array with the values of all parts in turn. */
function gather(parts: readonly SkinnedPart[], valuesOf: (part: SkinnedPart) => ArrayLike<number>): Float64Array {
  return Float64Array.from(parts.flatMap((part) => Array.from(valuesOf(part))));
}

/** The triangles of all parts. Each part has the material slot of `slots`. */
export function addGeometry(objects: Objects, { name, parts }: BodyMesh, slots: readonly number[]): bigint {
  const countOf = (part: SkinnedPart): number => part.positions.length / 3;
  let first = 0;
  const corners = Int32Array.from(
    gather(parts, (part) => {
      first += countOf(part);
      return part.indices.map((vertex) => vertex + first - countOf(part));
    }),
  );
  // Some readers take normals, colours and UVs only by corner.
  const byCorner = (values: string, lookup: string, data: Float64Array): FbxRecord[] => [
    record("MappingInformationType", "ByPolygonVertex"),
    record("ReferenceInformationType", "IndexToDirect"),
    record(values, data),
    record(lookup, corners),
  ];
  const layers: Record<string, FbxRecord[]> = {
    LayerElementNormal: byCorner(
      "Normals",
      "NormalsIndex",
      gather(parts, (part) => part.normals),
    ),
    LayerElementMaterial: [
      record("MappingInformationType", "ByPolygon"),
      record("ReferenceInformationType", "IndexToDirect"),
      record(
        "Materials",
        Int32Array.from(parts.flatMap((part, i) => new Array(part.indices.length / 3).fill(slots[i]))),
      ),
    ],
  };
  if (parts.some((part) => part.uvs)) {
    const uvs = gather(parts, (part) => part.uvs ?? new Float32Array(2 * countOf(part)));
    layers.LayerElementUV = byCorner(
      "UV",
      "UVIndex",
      uvs.map((value, i) => (i % 2 === 0 ? value : 1 - value)),
    );
  }
  if (parts.some((part) => part.colors)) {
    const colors = gather(parts, (part) => part.colors ?? new Float32Array(4 * countOf(part)).fill(1));
    layers.LayerElementColor = byCorner(
      "Colors",
      "ColorIndex",
      colors.map((value, i) => (i % 4 === 3 ? value : toSrgb(value))),
    );
  }
  const listed = Object.keys(layers).map((type) =>
    record("LayerElement", [], [record("Type", type), record("TypedIndex", 0)]),
  );
  return objects.add("Geometry", name, "Mesh", [
    record("GeometryVersion", 124),
    record(
      "Vertices",
      gather(parts, (part) => part.positions).map((value) => value * UNITS_PER_METRE),
    ),
    // A polygon's last corner is stored with its bits inverted.
    record(
      "PolygonVertexIndex",
      corners.map((vertex, i) => (i % 3 === 2 ? ~vertex : vertex)),
    ),
    ...Object.entries(layers).map(([type, children]) =>
      record(type, 0, [record("Version", 101), record("Name", type.replace("LayerElement", "")), ...children]),
    ),
    record("Layer", 0, [record("Version", 100), ...listed]),
  ]);
}

/** Returns the channel of each morph target. */
export function addShapes(objects: Objects, { name, parts }: BodyMesh, geometry: bigint): bigint[] {
  const { morphTargets = [] } = parts[0];
  if (morphTargets.length === 0) return [];
  const deformer = objects.connect(objects.add("Deformer", name, "BlendShape", [record("Version", 100)]), geometry);
  return morphTargets.map((target, index) => {
    const offsets = gather(parts, (part) => part.morphTargets?.[index].offsets ?? []);
    // A shape with no vertex is taken for a damaged one, so the first is always listed.
    const moved = indices(offsets.length / 3).filter(
      (vertex) => vertex === 0 || offsets.subarray(3 * vertex, 3 * vertex + 3).some(Boolean),
    );
    const channel = objects.add("Deformer", target.name, "BlendShapeChannel", [
      record("Version", 100),
      properties(animatable("DeformPercent", "Number", [100 * target.weight])),
      record("DeformPercent", { real: 100 * target.weight }),
      record("FullWeights", Float64Array.of(100)),
    ]);
    const shape = objects.add("Geometry", target.name, "Shape", [
      record("Version", 100),
      record("Indexes", Int32Array.from(moved)),
      record(
        "Vertices",
        new Float64Array(3 * moved.length).map(
          (_, i) => UNITS_PER_METRE * offsets[3 * moved[Math.floor(i / 3)] + (i % 3)],
        ),
      ),
      record("Normals", new Float64Array(3 * moved.length)),
    ]);
    objects.connect(shape, channel);
    return objects.connect(channel, deformer);
  });
}

function toSrgb(linear: number): number {
  return linear <= 0.0031308 ? 12.92 * linear : 1.055 * linear ** (1 / 2.4) - 0.055;
}
