import type { SkinnedBody } from "@ai4anim/animation";
import type { Parents, Pose, ReadonlyQuat, ReadonlyVec3 } from "@ai4anim/math";
import type { Color } from "./color.js";
import type { Vec2 } from "./input.js";

/**
 * Shapes for the present frame, in world space and metres. They are batched, and show faintly through what hides them.
 * A line's width is in the GUI's units, at any distance.
 */
export interface Draw {
  line(from: ReadonlyVec3, to: ReadonlyVec3, color: Color, width?: number): void;
  lineStrip(points: readonly ReadonlyVec3[], color: Color, width?: number): void;
  /** A ring of lines, level unless a normal is given. */
  circle(center: ReadonlyVec3, radius: number, color: Color, normal?: ReadonlyVec3): void;
  sphere(center: ReadonlyVec3, radius: number, color: Color): void;
  cube(center: ReadonlyVec3, size: number | ReadonlyVec3, color: Color, rotation?: ReadonlyQuat): void;
  /** Level unless it is turned. The size is along X and Z. */
  plane(center: ReadonlyVec3, size: Readonly<Vec2>, color: Color, rotation?: ReadonlyQuat): void;
  cylinder(from: ReadonlyVec3, to: ReadonlyVec3, radius: number, color: Color, endRadius?: number): void;
  /** A cone along `vector`, with a dot at its base. */
  vector(origin: ReadonlyVec3, vector: ReadonlyVec3, color: Color, radius?: number): void;
  /** X red, Y green and Z blue. */
  axes(position: ReadonlyVec3, rotation: ReadonlyQuat, size?: number): void;
  /** Bones and joints, which show through the body. */
  skeleton(pose: Pose, parents: Parents, color: Color): void;
  /** A body in a pose, lit and shadowed like the scene's own. A colour replaces its materials. */
  model(body: SkinnedBody, pose: Pose, color?: Color): void;
  /** At a place in the window, given in fractions of its size from the top left. */
  text(text: string, place: Readonly<Vec2>, color?: Color): void;
  /** Text at a point in the world. */
  label(text: string, point: ReadonlyVec3, color?: Color): void;
}
