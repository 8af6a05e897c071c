import type { SkinnedBody } from "@ai4anim/animation";
import { poseMatrices } from "@ai4anim/animation/internal";
import { COLORS, type Color, type Draw, type Vec2, withOpacity } from "@ai4anim/ecs";
import {
  between,
  FORWARD,
  IDENTITY,
  indices,
  LEFT,
  mean,
  type Parents,
  type Pose,
  quatFromTo,
  type ReadonlyQuat,
  type ReadonlyVec3,
  requireLength,
  rotated,
  UP,
  unit,
  v3,
  vec3,
  vec3At,
} from "@ai4anim/math";
import { perpendicular } from "@ai4anim/math/internal";

export type ShapeKind = "sphere" | "cube" | "cylinder" | "line";

/** Floats per shape: position and opacity when hidden, rotation, size and taper, colour. A line has two ends in place of the first two. */
export const SHAPE_FLOATS = 16;

export interface Model {
  readonly body: SkinnedBody;
  /** The world matrix of each joint. */
  readonly matrices: Float32Array;
  readonly color: Color | undefined;
}

export type Caption = { readonly text: string; readonly color: Color } & (
  | { readonly place: Readonly<Vec2> }
  | { readonly point: ReadonlyVec3 }
);

const FAINT = 0.3;
const CIRCLE_SEGMENTS = 48;

/** Gathers one frame's drawing. */
export class DrawList implements Draw {
  readonly shapes: Record<ShapeKind, number[]> = { sphere: [], cube: [], cylinder: [], line: [] };
  readonly models: Model[] = [];
  readonly captions: Caption[] = [];
  /** The opacity of what the scene hides. */
  private hidden = FAINT;

  line(from: ReadonlyVec3, to: ReadonlyVec3, color: Color, width = 2): void {
    this.add("line", from, [to[0], to[1], to[2], 0], [width, 0, 0], 0, color);
  }

  lineStrip(points: readonly ReadonlyVec3[], color: Color, width?: number): void {
    for (let i = 1; i < points.length; i++) this.line(points[i - 1], points[i], color, width);
  }

  circle(center: ReadonlyVec3, radius: number, color: Color, normal: ReadonlyVec3 = UP): void {
    const across = perpendicular(normal);
    const along = vec3.cross(v3(), unit(normal), across);
    const points = indices(CIRCLE_SEGMENTS + 1).map((i) => {
      const angle = (2 * Math.PI * i) / CIRCLE_SEGMENTS;
      const point = vec3.scaleAndAdd(v3(), center, across, radius * Math.cos(angle));
      return vec3.scaleAndAdd(point, point, along, radius * Math.sin(angle));
    });
    this.lineStrip(points, color);
  }

  sphere(center: ReadonlyVec3, radius: number, color: Color): void {
    this.add("sphere", center, IDENTITY, [radius, radius, radius], 1, color);
  }

  cube(center: ReadonlyVec3, size: number | ReadonlyVec3, color: Color, rotation: ReadonlyQuat = IDENTITY): void {
    this.add("cube", center, rotation, typeof size === "number" ? [size, size, size] : size, 1, color);
  }

  plane(center: ReadonlyVec3, [width, depth]: Readonly<Vec2>, color: Color, rotation?: ReadonlyQuat): void {
    this.cube(center, [width, 0, depth], color, rotation);
  }

  cylinder(from: ReadonlyVec3, to: ReadonlyVec3, radius: number, color: Color, endRadius: number = radius): void {
    if (endRadius > radius) this.cylinder(to, from, endRadius, color, radius);
    else {
      const axis = between(from, to);
      this.add("cylinder", from, quatFromTo(UP, axis), [radius, vec3.length(axis), radius], endRadius / radius, color);
    }
  }

  vector(origin: ReadonlyVec3, vector: ReadonlyVec3, color: Color, radius = 0.015): void {
    this.sphere(origin, radius, color);
    this.cylinder(origin, vec3.add(v3(), origin, vector), radius, color, 0);
  }

  axes(position: ReadonlyVec3, rotation: ReadonlyQuat, size = 0.25): void {
    const colors = [COLORS.red, COLORS.green, COLORS.blue];
    for (const [i, axis] of [LEFT, UP, FORWARD].entries())
      this.line(position, vec3.scaleAndAdd(v3(), position, rotated(axis, rotation), size), colors[i], 2.5);
  }

  skeleton({ positions }: Pose, parents: Parents, color: Color): void {
    requireLength("The skeleton's positions", positions, 3 * parents.length);
    const bones = indices(parents.length).map((joint) => {
      const [from, to] = [vec3At(positions, parents[joint] < 0 ? joint : parents[joint]), vec3At(positions, joint)];
      return { from, to, length: vec3.distance(from, to) };
    });
    const usual = mean(bones.map((bone) => bone.length));
    this.hidden = 1;
    for (const { from, to, length } of bones) {
      const radius = 0.1 * Math.min(usual, 1.5 * length);
      this.cylinder(from, to, radius, withOpacity(color, 0.75), 0.3 * radius);
      this.sphere(to, radius, withOpacity(color, 0.9));
    }
    this.hidden = FAINT;
  }

  model(body: SkinnedBody, pose: Pose, color?: Color): void {
    const matrices = poseMatrices(pose);
    for (const part of body.parts)
      requireLength("The model's pose", pose.rotations, part.inverseBindMatrices.length / 4);
    this.models.push({ body, matrices, color });
  }

  text(text: string, place: Readonly<Vec2>, color: Color = COLORS.black): void {
    this.captions.push({ text, place, color });
  }

  label(text: string, point: ReadonlyVec3, color: Color = COLORS.black): void {
    this.captions.push({ text, point: vec3At(point, 0), color });
  }

  private add(
    kind: ShapeKind,
    at: ReadonlyVec3,
    turn: ReadonlyQuat,
    size: ReadonlyVec3,
    taper: number,
    color: Color,
  ): void {
    const shape = [...at, this.hidden, ...turn, ...size, taper, ...color.map((byte) => byte / 255)];
    if (shape.length === SHAPE_FLOATS && shape.every(Number.isFinite)) this.shapes[kind].push(...shape);
  }
}
