import { type FeatureOptions, type Motion, RootModule, TimeSeries } from "@ai4anim/animation";
import {
  FORWARD,
  type Pose,
  quaternions,
  type Random,
  type ReadonlyVec3,
  rotations,
  transforms,
  UP,
  vectors,
} from "@ai4anim/math";

export type Axes = Record<"positions" | "forwards" | "ups", Float32Array>;

/** Half of the samples are mirrored, and the root is smoothed over up to a second. */
export function randomVariation(random: Random): FeatureOptions {
  const reach = random.uniform(0, 0.5);
  return { mirrored: random.boolean(), smoothing: new TimeSeries(-reach, reach, 10) };
}

/** A clip as seen from its root at one time. */
export class RootSpace {
  private readonly matrix = new Float32Array(16);
  private readonly inverse = new Float32Array(16);

  constructor(
    private readonly motion: Motion,
    private readonly time: number,
    private readonly options: FeatureOptions = {},
  ) {
    const root = motion.module(RootModule).sample([time], options);
    transforms.invert(this.inverse, transforms.fromPose(this.matrix, root.positions, root.rotations));
  }

  /** The joints at these offsets in time. */
  joints(offsets: readonly number[] = [0]): Axes {
    return this.axesOf(this.motion.sample(this.timesAt(offsets), this.options));
  }

  roots(offsets: readonly number[]): Axes {
    return this.axesOf(this.motion.module(RootModule).sample(this.timesAt(offsets), this.options));
  }

  /** The present pose, with its velocities. */
  pose(): Axes & { velocities: Float32Array } {
    const velocities = this.motion.velocities([this.time], this.options);
    return { ...this.joints(), velocities: vectors.directionFrom(velocities, velocities, this.inverse) };
  }

  pointsInWorld(points: ArrayLike<number>): number[] {
    return [...vectors.positionFrom(new Float32Array(points.length), points, this.matrix)];
  }

  poseInWorld({ positions, forwards, ups }: Axes): { positions: number[]; rotations: number[] } {
    const matrices = rotations.look(new Float32Array(3 * forwards.length), forwards, ups);
    rotations.from(matrices, matrices, this.matrix);
    const turns = quaternions.fromMatrix(new Float32Array((4 * forwards.length) / 3), matrices);
    return { positions: this.pointsInWorld(positions), rotations: [...turns] };
  }

  private timesAt(offsets: readonly number[]): number[] {
    return offsets.map((offset) => this.time + offset);
  }

  private axesOf({ positions, rotations }: Pose): Axes {
    const [forwards, ups] = [FORWARD, UP].map((axis: ReadonlyVec3) => {
      const inWorld = quaternions.rotate(new Float32Array(positions.length), rotations, axis);
      return vectors.directionFrom(inWorld, inWorld, this.inverse);
    });
    return { positions: vectors.positionFrom(positions, positions, this.inverse), forwards, ups };
  }
}
