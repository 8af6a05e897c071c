import type { SkinnedBody } from "@ai4anim/animation";
import { skinPart } from "@ai4anim/animation/internal";
import {
  FORWARD,
  inverted,
  LEFT,
  type Pose,
  type Quat,
  quaternions,
  type ReadonlyVec3,
  rotated,
  UP,
  unit,
  type Vec3,
  vec3,
} from "@ai4anim/math";
import { Picture } from "./picture.js";
import { rasterize } from "./rasterize.js";

/** An orthographic view. */
export interface Camera {
  /** The world point at the centre of the picture. */
  readonly target: ReadonlyVec3;
  /** Its Z axis points back at the viewer. */
  readonly rotation: Quat;
  /** World units from the top of the picture to the bottom. */
  readonly span: number;
  /** The height of the ground, and the size of its squares. */
  readonly ground: number;
  readonly square: number;
}

/** Towards the light, in the camera's space. */
const LIGHT: Vec3 = unit([-0.35, 0.72, 0.6]);
const HALFWAY: Vec3 = unit([LIGHT[0], LIGHT[1], LIGHT[2] + 1]);
const BACKDROP: Vec3 = [0.8, 0.83, 0.88];

/** The body in one pose, shaded, with its shadow on a chequered ground. */
export function drawPose(body: SkinnedBody, pose: Pose, camera: Camera, width: number, height: number): Picture {
  const picture = new Picture(width, height);
  const skinned = body.parts.map((part) => ({ ...part, ...skinPart(part, pose) }));
  const light = rotated(LIGHT, camera.rotation);
  const pixelsPerUnit = height / camera.span;
  const toPixels = (points: Float32Array): Float32Array => {
    const view = intoView(
      points.map((value, i) => value - camera.target[i % 3]),
      camera.rotation,
    );
    return view.map((value, i) =>
      i % 3 === 0 ? width / 2 + value * pixelsPerUnit : i % 3 === 1 ? height / 2 - value * pixelsPerUnit : value,
    );
  };

  const shadowed = new Uint8Array(width * height);
  for (const { positions, indices } of skinned) {
    const flattened = positions.map(
      (value, i) => value - (light[i % 3] / light[1]) * (positions[i - (i % 3) + 1] - camera.ground),
    );
    rasterize(toPixels(flattened), indices, width, height, (pixel) => {
      shadowed[pixel] = 1;
    });
  }
  const depths = drawGround(picture, camera, shadowed);

  for (const {
    positions,
    normals: worldNormals,
    indices,
    material: { color },
  } of skinned) {
    const [points, normals] = [toPixels(positions), intoView(worldNormals, camera.rotation)];
    const normal: Vec3 = [0, 0, 0];
    rasterize(points, indices, width, height, (pixel, a, b, c, weightA, weightB, weightC) => {
      const depth = weightA * points[a + 2] + weightB * points[b + 2] + weightC * points[c + 2];
      if (depth <= depths[pixel]) return;
      depths[pixel] = depth;
      for (let i = 0; i < 3; i++)
        normal[i] = weightA * normals[a + i] + weightB * normals[b + i] + weightC * normals[c + i];
      vec3.normalize(normal, normal);
      // Darkening towards the outline sets a limb off from the body behind it.
      const lit =
        (0.26 + 0.1 * normal[1] + 0.8 * Math.max(0, vec3.dot(normal, LIGHT))) *
        (0.45 + 0.55 * Math.sqrt(Math.abs(normal[2])));
      const gloss = 0.14 * Math.max(0, vec3.dot(normal, HALFWAY)) ** 24;
      for (let i = 0; i < 3; i++) picture.pixels[3 * pixel + i] = color[i] * lit + gloss;
    });
  }
  return picture;
}

function intoView(vectors: Float32Array, rotation: Quat): Float32Array {
  return quaternions.rotate(new Float32Array(vectors.length), inverted(rotation), vectors);
}

/** Returns the ground's depth at each pixel, so that a foot which sinks into it is seen to. */
function drawGround({ width, height, pixels }: Picture, camera: Camera, shadowed: Uint8Array): Float32Array {
  const [right, up, back] = [LEFT, UP, FORWARD].map((axis) => rotated(axis, camera.rotation));
  const depths = new Float32Array(width * height);
  const { target, span, square } = camera;
  for (let pixel = 0; pixel < depths.length; pixel++) {
    const across = (((pixel % width) - width / 2) * span) / height;
    const above = ((height / 2 - Math.floor(pixel / width)) * span) / height;
    const depth = (camera.ground - target[1] - across * right[1] - above * up[1]) / back[1];
    const dx = across * right[0] + above * up[0] + depth * back[0];
    const dz = across * right[2] + above * up[2] + depth * back[2];
    const isDark = (Math.floor((target[0] + dx) / square) + Math.floor((target[2] + dz) / square)) & 1;
    depths[pixel] = depth;
    const nearness = Math.exp(-(dx * dx + dz * dz) / (span * span));
    const shade = 1 - nearness * ((isDark ? 0.3 : 0.14) + 0.36 * shadowed[pixel]);
    for (let i = 0; i < 3; i++) pixels[3 * pixel + i] = BACKDROP[i] * shade;
  }
  return depths;
}
