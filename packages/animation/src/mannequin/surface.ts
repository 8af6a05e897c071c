import { indices, type Vec3, v3 } from "@ai4anim/math";
import { type Piece, type Shape, smoothUnion } from "./shapes.js";

export interface Surface {
  readonly points: Vec3[];
  readonly normals: Vec3[];
  /** Counter-clockwise from outside. */
  readonly triangles: number[];
}

/** Meshes a piece by surface nets: one vertex in each grid cell that the surface crosses, and one quad per crossed edge. */
export function meshPiece({ shapes, cell }: Piece): Surface {
  const margin = (shape: Shape): number => shape.reach + shape.blend + 2 * cell;
  const low = indices(3).map((axis) => Math.min(...shapes.map((shape) => shape.centre[axis] - margin(shape))));
  const counts = indices(3).map(
    (axis) =>
      Math.ceil((Math.max(...shapes.map((shape) => shape.centre[axis] + margin(shape))) - low[axis]) / cell) + 2,
  );
  const strides = [1, counts[0], counts[0] * counts[1]];
  const field = new Float32Array(strides[2] * counts[2]).fill(1e6 * cell);
  for (const shape of shapes) {
    const [from, to] = [-1, 1].map((sign) =>
      indices(3).map((axis) => Math.round((shape.centre[axis] + sign * margin(shape) - low[axis]) / cell)),
    );
    for (let k = from[2]; k <= to[2]; k++) {
      for (let j = from[1]; j <= to[1]; j++) {
        for (let i = from[0]; i <= to[0]; i++) {
          const at = i + j * strides[1] + k * strides[2];
          field[at] = smoothUnion(
            field[at],
            shape.distance(low[0] + i * cell, low[1] + j * cell, low[2] + k * cell),
            shape.blend,
          );
        }
      }
    }
  }

  const surface: Surface = { points: [], normals: [], triangles: [] };
  const vertexOfCell = new Map<number, number>();
  const vertexAt = (corner: number): number => {
    let vertex = vertexOfCell.get(corner);
    if (vertex === undefined) {
      const centre = indices(3).map(
        (axis) => low[axis] + ((Math.floor(corner / strides[axis]) % counts[axis]) + 0.5) * cell,
      ) as Vec3;
      const { point, normal } = settle(shapes, centre, cell);
      vertex = surface.points.push(point) - 1;
      surface.normals.push(normal);
      vertexOfCell.set(corner, vertex);
    }
    return vertex;
  };
  for (let at = 0; at < field.length - strides[2]; at++) {
    for (let axis = 0; axis < 3; axis++) {
      const isInside = field[at] < 0;
      if (isInside === field[at + strides[axis]] < 0) continue;
      const [u, v] = [strides[(axis + 1) % 3], strides[(axis + 2) % 3]];
      const [a, b, c, d] = (isInside ? [at, at - u, at - u - v, at - v] : [at, at - v, at - u - v, at - u]).map(
        vertexAt,
      );
      surface.triangles.push(a, b, c, a, c, d);
    }
  }
  return surface;
}

/** Slides a cell's centre down the field onto the surface, which leaves no trace of the grid in the shading. */
function settle(all: readonly Shape[], start: Vec3, cell: number): { point: Vec3; normal: Vec3 } {
  const shapes = all.filter((shape) => shape.distance(...start) < 2 * shape.blend + 3 * cell);
  const distance = (x: number, y: number, z: number): number =>
    shapes.reduce((sofar, shape) => smoothUnion(sofar, shape.distance(x, y, z), shape.blend), 1e6 * cell);
  const step = cell / 4;
  let [x, y, z] = start;
  let normal = v3(0, 1, 0);
  for (let pass = 0; pass < 2; pass++) {
    const slope = v3(
      distance(x + step, y, z) - distance(x - step, y, z),
      distance(x, y + step, z) - distance(x, y - step, z),
      distance(x, y, z + step) - distance(x, y, z - step),
    );
    const length = Math.hypot(...slope);
    if (!(length > 0)) break;
    normal = slope.map((value) => value / length) as Vec3;
    const away = distance(x, y, z);
    [x, y, z] = [x - away * normal[0], y - away * normal[1], z - away * normal[2]];
  }
  return { point: [x, y, z], normal };
}
