import { RootSeries, TimeSeries } from "@ai4anim/animation";
import {
  clamp,
  createPose,
  indices,
  type Pose,
  quatFromYaw,
  setQuatAt,
  setVec3At,
  turnedByYaw,
  v3,
  vec3,
} from "@ai4anim/math";
import type { LocomotionModel } from "../model/locomotion-model.js";
import type { Root } from "../model/path-features.js";
import type { Goal } from "./command.js";
import { PREDICTION_SECONDS, type Simulation } from "./simulation.js";

const [PATH_SAMPLES, FUTURE_POSES] = [13, 2];

/** What a controller intends, in world space. */
export interface Outlook {
  /** The path that the network is asked to follow. */
  readonly path: RootSeries;
  /** The poses that it predicts for the next moments, before foot locking. */
  readonly poses: readonly Pose[];
  /** How firmly each ankle and toe is planted, from 0 to 1. */
  readonly contacts: readonly { readonly joint: number; readonly weight: number }[];
}

/** What the last tick, with this goal, expects to happen. */
export function findOutlook(simulation: Simulation, goal: Goal, { description, skeleton }: LocomotionModel): Outlook {
  const { steering, builder, predictions } = simulation;
  const [now] = simulation.history;
  const timeSeries = new TimeSeries(0, Math.max(...description.features.pathTimes), PATH_SAMPLES);
  const path = new RootSeries(timeSeries);
  for (const [i, point] of steering.path(timeSeries.offsets, goal, now).entries()) {
    setVec3At(path.positions, i, point.position);
    setVec3At(path.velocities, i, point.velocity);
    setQuatAt(path.rotations, i, quatFromYaw(point.yaw));
  }
  const step = (Math.max(...description.features.poseTimes) - PREDICTION_SECONDS) / FUTURE_POSES;
  let root: Root = now;
  const poses = indices(FUTURE_POSES).map((i) => {
    const [x, turnRate, z] = predictions.ahead((i + 0.5) * step).rootVelocity;
    const position = vec3.scaleAndAdd(v3(), root.position, turnedByYaw([x, 0, z], root.yaw), step);
    root = { position, yaw: root.yaw + turnRate * step };
    return builder.sketch(createPose(skeleton.hierarchy.count), root, predictions.ahead((i + 1) * step));
  });
  const weights = simulation.contacts;
  const contacts = description.legs
    .flatMap((leg) => leg.soles)
    .map((joint, i) => ({ joint, weight: clamp(weights[i]) }));
  return { path, poses, contacts };
}
