import {
  between,
  type Pose,
  quaternions,
  quatFromYaw,
  type ReadonlyVec3,
  setVec3At,
  turnedByYaw,
  type Vec3,
  vec3,
  vec3At,
} from "@ai4anim/math";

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

  /** A moved copy. */
  moment<Moment extends { position: ReadonlyVec3; velocity: ReadonlyVec3; yaw: number; pose: Pose }>(
    moment: Moment,
  ): Moment {
    const { position, velocity, yaw, pose } = moment;
    const positions = pose.positions.slice();
    for (let joint = 0; joint < positions.length / 3; joint++)
      setVec3At(positions, joint, this.point(vec3At(positions, joint)));
    const rotations = quaternions.multiply(pose.rotations.slice(), quatFromYaw(this.turn), pose.rotations);
    return {
      ...moment,
      position: this.point(position),
      velocity: this.vector(velocity),
      yaw: yaw + this.turn,
      pose: { positions, rotations },
    };
  }
}
