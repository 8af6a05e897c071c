import type { SkinnedBody } from "@ai4anim/animation";
import type { ImportedMaterial } from "@ai4anim/import";
import { indices, mat4, requireLength, type Vec3, v3 } from "@ai4anim/math";

/** Triangles that are counter-clockwise from outside, in their entity's space and in metres. */
export interface StaticMesh {
  readonly positions: Float32Array;
  readonly normals: Float32Array;
  readonly indices: Uint32Array;
  readonly uvs?: Float32Array;
  /** Default: light grey. */
  readonly material?: ImportedMaterial;
}

/** A body of one joint, for a `MeshRenderer` on an entity with no actor. */
export function rigidBody(mesh: StaticMesh): SkinnedBody {
  requireLength("The mesh's normals", mesh.normals, mesh.positions.length);
  const slots = (4 * mesh.positions.length) / 3;
  const part = {
    ...mesh,
    name: "mesh",
    material: mesh.material ?? { name: "plain", color: [0.6, 0.6, 0.6, 1] as const },
    influences: 4,
    joints: new Uint16Array(slots),
    weights: new Float32Array(slots).map((_, slot) => Number(slot % 4 === 0)),
    inverseBindMatrices: Float32Array.from(mat4.identity([])),
  };
  return { parts: [part] };
}

/** A cube around the origin. `size` is its side, in metres. */
export function cubeMesh(size = 1): StaticMesh {
  const faces = indices(6).map((face): Patch => {
    const [axis, sign] = [face % 3, face < 3 ? 1 : -1];
    return (u, v) => {
      const [position, normal] = [v3(), v3()];
      normal[axis] = sign;
      position[axis] = (sign * size) / 2;
      position[(axis + 1) % 3] = sign * size * (u - 0.5);
      position[(axis + 2) % 3] = size * (v - 0.5);
      return { position, normal };
    };
  });
  return meshOfPatches(faces, 1, 1);
}

/** A sphere around the origin, in metres, with `segments` around its equator. */
export function sphereMesh(radius = 0.5, segments = 48): StaticMesh {
  const patch: Patch = (u, v) => {
    const normal = around(u, Math.sin(Math.PI * v), -Math.cos(Math.PI * v));
    return { position: normal.map((value) => value * radius) as Vec3, normal };
  };
  return meshOfPatches([patch], segments, Math.ceil(segments / 2));
}

/** A cylinder from the origin up along +Y, in metres, closed at both ends. */
export function cylinderMesh(radius = 0.5, height = 1, segments = 48): StaticMesh {
  const patches: Patch[] = [
    (u, v) => ({ position: around(u, radius * v, 0), normal: v3(0, -1, 0) }),
    (u, v) => ({ position: around(u, radius, height * v), normal: around(u, 1, 0) }),
    (u, v) => ({ position: around(u, radius * (1 - v), height), normal: v3(0, 1, 0) }),
  ];
  return meshOfPatches(patches, segments, 1);
}

/** A surface over u and v from 0 to 1. Its outside is where u runs to the right and v upwards. */
type Patch = (u: number, v: number) => { position: Vec3; normal: Vec3 };

function around(turns: number, radius: number, height: number): Vec3 {
  return v3(radius * Math.sin(2 * Math.PI * turns), height, radius * Math.cos(2 * Math.PI * turns));
}

function meshOfPatches(patches: readonly Patch[], columns: number, rows: number): StaticMesh {
  const stride = columns + 1;
  const perPatch = stride * (rows + 1);
  const points = patches.flatMap((patch) =>
    indices(perPatch).map((i) => patch((i % stride) / columns, Math.floor(i / stride) / rows)),
  );
  const corners = indices(points.length)
    .filter((i) => i % stride < columns && i % perPatch < stride * rows)
    .flatMap((i) => [i, i + 1, i + stride + 1, i, i + stride + 1, i + stride]);
  return {
    positions: Float32Array.from(points.flatMap(({ position }) => position)),
    normals: Float32Array.from(points.flatMap(({ normal }) => normal)),
    indices: Uint32Array.from(corners),
  };
}
