import { between, indices as range, type Vec3, v3, vec3, vec3At } from "@ai4anim/math";
import { allFinite } from "@ai4anim/math/internal";
import earcut from "earcut";
import type { ImportContext } from "../common/context.js";
import type { FbxRecord } from "./record.js";

/** A vertex that very many corners share may be repeated, which keeps the search for an equal one short. */
const MOST_COMPARED = 32;

/** The triangles of one material, with a vertex for each distinct corner. */
export class Patch {
  /** The file's vertex behind each of ours. */
  readonly controlPoints: number[] = [];
  readonly normals: number[] = [];
  /** As in the file, with V upwards. */
  readonly uvs: number[] = [];
  /** RGBA, with the sRGB curve. */
  readonly colors: number[] = [];
  readonly indices: number[] = [];
  /** For each of the file's vertices, ours. */
  private readonly verticesAt: number[][] = [];

  /** `normal`, `uv` and `color` are empty where the mesh has none. */
  addCorner(point: number, normal: readonly number[], uv: readonly number[], color: readonly number[]): void {
    const { normals, uvs, colors } = this;
    this.verticesAt[point] ??= [];
    const candidates = this.verticesAt[point];
    let vertex = -1;
    for (let i = Math.max(0, candidates.length - MOST_COMPARED); i < candidates.length && vertex < 0; i++)
      if (holds(normals, candidates[i], normal) && holds(uvs, candidates[i], uv) && holds(colors, candidates[i], color))
        vertex = candidates[i];
    if (vertex < 0) {
      vertex = this.controlPoints.push(point) - 1;
      candidates.push(vertex);
      for (const value of normal) normals.push(value);
      for (const value of uv) uvs.push(value);
      for (const value of color) colors.push(value);
    }
    this.indices.push(vertex);
  }
}

function holds(values: readonly number[], index: number, item: readonly number[]): boolean {
  for (let i = 0; i < item.length; i++) if (values[index * item.length + i] !== item[i]) return false;
  return true;
}

interface Corner {
  readonly point: number;
  readonly corner: number;
  readonly polygon: number;
}

/** Triangulates a mesh, split by the slot of each polygon's material. */
export function readPatches(context: ImportContext, geometry: FbxRecord): Map<number, Patch> {
  const [points, corners] = [geometry.numbers("Vertices"), geometry.numbers("PolygonVertexIndex")];
  const normalAt = layerReader(geometry.child("LayerElementNormal"), "Normals", "NormalsIndex", 3);
  const uvAt = layerReader(geometry.child("LayerElementUV"), "UV", "UVIndex", 2);
  const colorAt = layerReader(geometry.child("LayerElementColor"), "Colors", "ColorIndex", 4);
  const materialAt = layerReader(geometry.child("LayerElementMaterial"), "Materials", "", 1);
  const patches = new Map<number, Patch>();
  let polygon = 0;
  let face: Corner[] = [];
  for (let corner = 0; corner < corners.length; corner++) {
    // A polygon's last corner is stored with its bits inverted.
    const isLast = corners[corner] < 0;
    const point = isLast ? -corners[corner] - 1 : corners[corner];
    if (points[3 * point + 2] === undefined)
      throw context.error("bad-mesh", `a polygon uses vertex ${point}, which the mesh does not have.`, geometry.place);
    face.push({ point, corner, polygon });
    if (!isLast && corner + 1 < corners.length) continue;
    const slot = materialAt(face[0])[0] || 0;
    const patch = patches.get(slot) ?? new Patch();
    for (const i of triangulate(face, points))
      patch.addCorner(face[i].point, normalAt(face[i]), uvAt(face[i]), colorAt(face[i]));
    if (patch.indices.length > 0) patches.set(slot, patch);
    polygon++;
    face = [];
  }
  return patches;
}

/** Looks up a corner's values in a layer, however they are mapped and indexed. No layer gives no values. Each call overwrites the last one's result. */
function layerReader(
  layer: FbxRecord | undefined,
  valuesName: string,
  indexName: string,
  width: number,
): (corner: Corner) => number[] {
  const values = layer?.numbers(valuesName) ?? [];
  if (!layer || values.length === 0) return () => [];
  const mapping = layer.child("MappingInformationType")?.text() ?? "";
  const lookup = layer.child("ReferenceInformationType")?.text() === "Direct" ? [] : layer.numbers(indexName);
  const field =
    mapping === "ByPolygonVertex"
      ? "corner"
      : mapping === "ByPolygon"
        ? "polygon"
        : /^By(Vert|Control)/.test(mapping)
          ? "point"
          : undefined;
  const found = range(width);
  return (corner) => {
    const item = field ? corner[field] : 0;
    const start = width * (lookup.length > 0 ? lookup[item] : item);
    for (let i = 0; i < width; i++) found[i] = values[start + i] ?? 0;
    return found;
  };
}

/** Corner numbers in threes, wound like the polygon, which may be concave. */
function triangulate(face: readonly Corner[], points: ArrayLike<number>): number[] {
  const fan = (): number[] => range(Math.max(0, face.length - 2)).flatMap((i) => [0, i + 1, i + 2]);
  if (face.length <= 3) return face.length === 3 ? [0, 1, 2] : [];
  const outline = face.map(({ point }) => vec3At(points, point));
  if (outline.length === 4 && splitsAtFirstCorner(outline)) return [0, 1, 2, 0, 2, 3];
  const normal = v3();
  for (const [i, point] of outline.entries())
    vec3.add(normal, normal, vec3.cross(v3(), point, outline[(i + 1) % outline.length]));
  if (!allFinite(normal)) return fan();
  const sizes = normal.map(Math.abs);
  const along = sizes.indexOf(Math.max(...sizes));
  // Seen from the side that the polygon faces, so that earcut's counter-clockwise triangles face the same way.
  const flattened: number[] = [];
  for (const point of outline)
    flattened.push(point[(along + 1) % 3] * Math.sign(normal[along]), point[(along + 2) % 3]);
  const triangles = earcut(flattened);
  return triangles.length === 3 * (face.length - 2) ? triangles : fan();
}

/** Whether the halves on both sides of the first diagonal face the same way, so that it may be cut there. */
function splitsAtFirstCorner([a, b, c, d]: readonly Vec3[]): boolean {
  const diagonal = between(a, c);
  return vec3.dot(vec3.cross(v3(), between(a, b), diagonal), vec3.cross(v3(), diagonal, between(a, d))) > 0;
}
