import type { SkinnedBody } from "@ai4anim/animation";
import { cubeMesh, rigidBody, type StaticMesh } from "@ai4anim/ecs";
import {
  between,
  clamp,
  DEGREE,
  indices,
  lerp,
  type ReadonlyVec3,
  turnedByYaw,
  unit,
  type Vec3,
  v3,
  vec3,
  vec3At,
} from "@ai4anim/math";

type Span = readonly [from: number, to: number];

/** A block on the floor, in metres at human size. */
interface Block {
  readonly x: Span;
  readonly z: Span;
  /** Of its top, at the two ends of `x`. */
  readonly heights: Span;
  /** Linear RGB. */
  readonly color: ReadonlyVec3;
}

const [RISE, TREAD, STEPS] = [0.17, 0.28, 6];
const TOP = RISE * STEPS;
const [SLATE, PALE, SAND, CORAL, MOSS]: Vec3[] = [
  [0.13, 0.17, 0.24],
  [0.2, 0.25, 0.34],
  [0.8, 0.42, 0.1],
  [0.75, 0.14, 0.08],
  [0.12, 0.42, 0.18],
];

/** Turns the blocks so that their +X leads away from the first camera, and walking ahead tries the stairs and the ledge. */
const YAW = 120 * DEGREE;
/** The middle of it all: among the blocks, and in the world. */
const MIDDLE: Vec3 = [3, 0, 0.5];
export const CENTER: Vec3 = turnedByYaw(MIDDLE, YAW);
/** From the middle to the furthest block. */
export const REACH = 9.5;

function post(x: number, z: number, side: number, height: number, color: ReadonlyVec3): Block {
  return { x: [x - side / 2, x + side / 2], z: [z - side / 2, z + side / 2], heights: [height, height], color };
}

const BLOCKS: readonly Block[] = [
  // A terrace, with stairs and a ramp in front. Its other sides are ledges.
  { x: [5, 8], z: [-1.4, 4], heights: [TOP, TOP], color: SLATE },
  ...indices(STEPS - 1).map((step): Block => {
    const height = TOP - RISE * (step + 1);
    const x: Span = [5 - TREAD * (step + 1), 5 - TREAD * step];
    return { x, z: [-1.4, 1.2], heights: [height, height], color: step % 2 === 0 ? PALE : SLATE };
  }),
  { x: [1.2, 5], z: [2.2, 4], heights: [0, TOP], color: SAND },
  // To jump onto. The controller would walk up a lower one.
  post(3.2, -3.4, 1.4, 0.62, MOSS),
  post(5.6, -3.4, 1.4, 1.1, CORAL),
  // Landmarks, each of its own height, so that one can tell where one is.
  ...indices(6).map((i) => {
    const [x, , z] = vec3.add(v3(), MIDDLE, turnedByYaw([REACH - 0.5, 0, 0], ((i + 0.5) * Math.PI) / 3));
    return post(x, z, 0.45, 1.6 + 0.45 * i, [CORAL, SAND, MOSS][i % 3]);
  }),
];

/** At human size: the body's radius, and the highest edge that it walks up. */
const [BODY_RADIUS, HIGHEST_STEP] = [0.27, 0.37];

function topOf({ x: [from, to], heights }: Block, x: number): number {
  return lerp(heights[0], heights[1], (x - from) / (to - from));
}

/** Stairs, a ramp, ledges and landmarks, at a size that suits the creature. */
export class Playground {
  readonly body: SkinnedBody;

  /** `size` is 1 for a person. */
  constructor(readonly size: number) {
    this.body = { parts: BLOCKS.flatMap((block) => rigidBody(meshOf(block, size)).parts) };
  }

  heightAt(worldX: number, worldZ: number): number {
    const [x, , z] = this.toBlocks([worldX, 0, worldZ]);
    let height = 0;
    for (const block of BLOCKS)
      if (x >= block.x[0] && x <= block.x[1] && z >= block.z[0] && z <= block.z[1])
        height = Math.max(height, topOf(block, x));
    return height * this.size;
  }

  /** Where a body with its feet at `position` must go to be clear of all walls; nothing if it is. */
  pushOut(position: ReadonlyVec3): Vec3 | undefined {
    let [x, y, z] = this.toBlocks(position);
    let isMoved = false;
    for (const block of BLOCKS) {
      const [nearX, nearZ] = [clamp(x, ...block.x), clamp(z, ...block.z)];
      const gap = Math.hypot(x - nearX, z - nearZ);
      if (gap >= BODY_RADIUS || topOf(block, nearX) <= y + HIGHEST_STEP) continue;
      isMoved = true;
      if (gap > 0) [x, z] = [lerp(nearX, x, BODY_RADIUS / gap), lerp(nearZ, z, BODY_RADIUS / gap)];
      else [x, z] = nearestWayOut(block, x, z);
    }
    return isMoved ? this.toWorld([x, y, z]) : undefined;
  }

  toWorld(point: ReadonlyVec3): Vec3 {
    return turnedByYaw(vec3.scale(v3(), point, this.size), YAW);
  }

  toBlocks(point: ReadonlyVec3): Vec3 {
    return turnedByYaw(vec3.scale(v3(), point, 1 / this.size), -YAW);
  }
}

function nearestWayOut(block: Block, x: number, z: number): number[] {
  const sideOf = ([from, to]: Span, at: number): number =>
    at - from < to - at ? from - BODY_RADIUS : to + BODY_RADIUS;
  const [outX, outZ] = [sideOf(block.x, x), sideOf(block.z, z)];
  return Math.abs(outX - x) < Math.abs(outZ - z) ? [outX, z] : [x, outZ];
}

function meshOf(block: Block, size: number): StaticMesh {
  const cube = cubeMesh();
  const { positions, normals } = cube;
  const rise = unit(between([block.x[0], block.heights[0], 0], [block.x[1], block.heights[1], 0]));
  for (let vertex = 0; vertex < positions.length / 3; vertex++) {
    const [right, up, front] = vec3At(positions, vertex).map((value) => Number(value > 0));
    const corner = v3(block.x[right], up * block.heights[right], block.z[front]);
    positions.set(turnedByYaw(vec3.scale(corner, corner, size), YAW), 3 * vertex);
    const normal = normals[3 * vertex + 1] > 0 ? v3(-rise[1], rise[0], 0) : vec3At(normals, vertex);
    normals.set(turnedByYaw(normal, YAW), 3 * vertex);
  }
  const [red, green, blue] = block.color;
  return { ...cube, material: { name: "block", color: [red, green, blue, 1] } };
}
