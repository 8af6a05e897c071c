import {
  between,
  quaternions,
  quatFromYaw,
  type ReadonlyVec3,
  setVec3At,
  turnedByYaw,
  type Vec3,
  vec3,
  vec3At,
} from "@ai4anim/math";
import type { Moment } from "./moment.js";

/** A rigid move over the ground: a turn about the vertical through `from`, which then goes to `to`. */
export class Displacement {
  constructor(
    private readonly from: ReadonlyVec3,
    private readonly to: ReadonlyVec3,
    readonly turn = 0,
  ) {}

  point(point: ReadonlyVec3): Vec3 {
    const offset = this.vector(between(this.from, point));
    return vec3.add(offset, this.to, offset) as Vec3;
  }

  vector(vector: ReadonlyVec3): Vec3 {
    return turnedByYaw(vector, this.turn);
  }

  apply(moment: Moment): void {
    const { positions, rotations } = moment.pose;
    for (let joint = 0; joint < positions.length / 3; joint++)
      setVec3At(positions, joint, this.point(vec3At(positions, joint)));
    if (this.turn !== 0) quaternions.multiply(rotations, quatFromYaw(this.turn), rotations);
    vec3.copy(moment.position, this.point(moment.position));
    vec3.copy(moment.velocity, this.vector(moment.velocity));
    moment.yaw += this.turn;
  }
}
