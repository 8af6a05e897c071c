import { FeatureLayout } from "@ai4anim/ai";
import type { Leg } from "@ai4anim/ik";

export type InputFeature =
  "positions" | "velocities" | "pathPositions" | "pathDirections" | "pathVelocities" | "nextStep" | "style";
export type OutputFeature = "rootVelocity" | "pelvis" | "forwards" | "ups" | "ankles" | "contacts";

/** Joint velocities are differences over this many seconds, in training and in playback. */
export const VELOCITY_SPAN: number = 1 / 30;

export interface LayoutSizes {
  readonly jointCount: number;
  readonly legs: readonly Leg[];
  readonly styleCount: number;
  readonly pathTimes: readonly number[];
  readonly poseTimes: readonly number[];
}

export interface Layouts {
  /** In the present root space; paths are (x, z). */
  readonly input: FeatureLayout<InputFeature>;
  /** Each pose is in the root space of its own time. The root's velocity is (x, yaw, z). */
  readonly output: FeatureLayout<OutputFeature>;
}

/** The one declaration of what the network is given and what it answers. */
export function createLayouts({ jointCount, legs, styleCount, pathTimes, poseTimes }: LayoutSizes): Layouts {
  const [points, poses] = [pathTimes.length, poseTimes.length];
  return {
    input: new FeatureLayout<InputFeature>([
      { name: "positions", shape: [jointCount, 3] },
      { name: "velocities", shape: [jointCount, 3] },
      { name: "pathPositions", shape: [points, 2] },
      { name: "pathDirections", shape: [points, 2] },
      { name: "pathVelocities", shape: [points, 2] },
      { name: "nextStep", shape: [legs.length] },
      { name: "style", shape: [styleCount] },
    ]),
    output: new FeatureLayout<OutputFeature>([
      { name: "rootVelocity", shape: [poses, 3] },
      { name: "pelvis", shape: [poses, 3] },
      { name: "forwards", shape: [poses, jointCount, 3] },
      { name: "ups", shape: [poses, jointCount, 3] },
      { name: "ankles", shape: [poses, legs.length, 3] },
      { name: "contacts", shape: [poses, legs.flatMap((leg) => leg.soles).length] },
    ]),
  };
}
