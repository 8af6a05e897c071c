import {
  approachDirection,
  approachVector,
  boneVector,
  createPose,
  FORWARD,
  indices,
  type Pose,
  quatAt,
  quatLook,
  type ReadonlyVec3,
  requireLength,
  rotated,
  setQuatAt,
  setVec3At,
  slerpDirection,
  sum,
  unit,
  type Vec3,
  v3,
  vec3,
  vec3At,
  ZERO,
} from "@ai4anim/math";
import type { TimeSeries } from "../time-series.js";
import { clampDistance } from "./clamp-distance.js";

/** What {@link RootSeries.control} steers by, in world space. */
export interface Steering {
  /** Where the character is now. */
  position: ReadonlyVec3;
  /** The wanted velocity. */
  velocity: ReadonlyVec3;
  /** The wanted heading. Default: along the velocity, or unchanged when standing. */
  direction?: ReadonlyVec3;
  /** Approach rates per second. Both default to 10. */
  moveSensitivity?: number;
  turnSensitivity?: number;
}

/** A path of root transforms and velocities. */
export class RootSeries implements Pose {
  readonly positions: Float32Array;
  readonly rotations: Float32Array;

  constructor(
    readonly timeSeries: TimeSeries,
    pose: Pose = createPose(timeSeries.count),
    readonly velocities: Float32Array = new Float32Array(3 * timeSeries.count),
  ) {
    requireLength("The positions of a root series", pose.positions, 3 * timeSeries.count);
    this.positions = pose.positions;
    this.rotations = pose.rotations;
  }

  /** Metres along the path. */
  get length(): number {
    return sum(indices(this.timeSeries.count - 1).map((i) => vec3.length(boneVector(this, i, i + 1))));
  }

  direction(sample: number): Vec3 {
    return rotated(FORWARD, quatAt(this.rotations, sample));
  }

  clampDistance(pivot: ReadonlyVec3, radius: number): void {
    clampDistance(this.positions, pivot, radius);
  }

  /** Advances the first sample by `dt`, and bends the rest of the path towards the wanted velocity and heading. */
  control(dt: number, steering: Steering): void {
    const { velocity: wanted, direction = ZERO, moveSensitivity = 10, turnSensitivity = 10 } = steering;
    const { count, step } = this.timeSeries;
    const goal = unit([direction, wanted].find((vector) => vec3.length(vector) > 0) ?? this.direction(0));
    const heading = approachDirection(v3(), this.direction(0), goal, dt, turnSensitivity);
    const position = vec3At(steering.position, 0);
    const velocity = vec3At(this.velocities, 0);
    for (let i = 0; i < count; i++) {
      const share = i / Math.max(1, count - 1);
      const [elapsed, rate] = i === 0 ? [dt, moveSensitivity] : [step, share * moveSensitivity];
      approachVector(velocity, velocity, wanted, elapsed, rate);
      setVec3At(this.velocities, i, velocity);
      setVec3At(this.positions, i, vec3.scaleAndAdd(position, position, velocity, elapsed));
      setQuatAt(this.rotations, i, quatLook(slerpDirection(v3(), heading, goal, share)));
    }
  }
}
