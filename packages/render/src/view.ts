import type { Vec2 } from "@ai4anim/ecs";
import { between, mat4, type ReadonlyVec3, UP, unit, type Vec3, v3, vec3 } from "@ai4anim/math";
import type { Size } from "./device.js";
import type { Rect } from "./gui/rect.js";

/** The projection of one frame, between the world and the screen in the GUI's units. */
export class View {
  size: Size = { width: 1, height: 1 };
  /** What the panels leave of the window, once they have been laid out. */
  opening: Rect | undefined;
  /** Where the aim shows: right of and above the window's middle, as a share of the way to its edge. */
  shift: Vec2 = [0, 0];
  readonly eye: Vec3 = v3();
  forward: Vec3 = v3(0, 0, -1);
  right: Vec3 = v3(1, 0, 0);
  up: Vec3 = v3(0, 1, 0);
  /** The tangents of half the field of view, across and up. */
  spread: Vec2 = [1, 1];
  near = 0.05;
  far = 500;
  readonly worldToClip: mat4 = mat4.identity([]);

  look(eye: ReadonlyVec3, aim: ReadonlyVec3, fieldOfView: number, near: number, far: number): void {
    const aspect = this.size.width / this.size.height;
    vec3.copy(this.eye, eye);
    this.forward = unit(between(eye, aim));
    this.right = unit(vec3.cross(v3(), this.forward, UP));
    this.up = unit(vec3.cross(v3(), this.right, this.forward));
    this.spread = [aspect * Math.tan(fieldOfView / 2), Math.tan(fieldOfView / 2)];
    [this.near, this.far] = [near, far];
    const projection = mat4.perspective([], fieldOfView, aspect, near, far);
    [projection[8], projection[9]] = [-this.shift[0], -this.shift[1]];
    mat4.multiply(this.worldToClip, projection, mat4.lookAt([], eye, aim, UP));
  }

  /** Through a point of the window, from -1 to 1 each way. Its part along `forward` is 1. */
  rayAt(right: number, up: number): Vec3 {
    const ray = vec3.scaleAndAdd(v3(), this.forward, this.right, (right - this.shift[0]) * this.spread[0]);
    return vec3.scaleAndAdd(ray, ray, this.up, (up - this.shift[1]) * this.spread[1]) as Vec3;
  }

  worldToScreen(point: ReadonlyVec3): Vec2 | undefined {
    if (!(vec3.dot(between(this.eye, point), this.forward) > this.near)) return undefined;
    const [x, y] = vec3.transformMat4(v3(), point, this.worldToClip);
    return [((1 + x) * this.size.width) / 2, ((1 - y) * this.size.height) / 2];
  }

  castOnPlane([x, y]: Readonly<Vec2>, point: ReadonlyVec3, normal: ReadonlyVec3): Vec3 | undefined {
    const ray = this.rayAt((2 * x) / this.size.width - 1, 1 - (2 * y) / this.size.height);
    const reach = vec3.dot(between(this.eye, point), normal) / vec3.dot(ray, normal);
    return reach > 0 && Number.isFinite(reach) ? (vec3.scaleAndAdd(ray, this.eye, ray, reach) as Vec3) : undefined;
  }

  /** A point behind the eye stays where it is. */
  castOnViewPlane(pointer: Readonly<Vec2>, point: ReadonlyVec3): Vec3 {
    return this.castOnPlane(pointer, point, this.forward) ?? v3(point[0], point[1], point[2]);
  }
}
