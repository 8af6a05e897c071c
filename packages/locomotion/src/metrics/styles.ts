import { between, flat, indices, mean, turnedByYaw, vec3, yawOf } from "@ai4anim/math";
import { RATE, type Subject } from "./subject.js";

/** For the head, elbows and hands: the mean place from the ground below the hips, and the spread about that, as xyz each. */
export type Bearing = readonly (readonly number[])[];

/** A style shows where its bearing is this many cm from the default style's. */
export const SHOWS_FROM = 4;

/** Over the frames from `first` on whose speed is wanted. Undefined if there are none. */
export function bearingOf(
  subjects: readonly Subject[],
  isWanted: (speed: number) => boolean,
  first = 0,
): Bearing | undefined {
  const frames = subjects.flatMap((subject) =>
    indices(subject.motion.frameCount)
      .filter((frame) => frame >= first && isWanted(vec3.length(subject.velocity(frame / RATE))))
      .map((frame) => ({ subject, frame, yaw: yawOf(subject.facing(frame / RATE, 1)) })),
  );
  if (frames.length === 0) return undefined;
  const { look, arms, root } = subjects[0].walker;
  const joints = [look.at(-1) ?? root.center[0], ...arms.flatMap(({ chain }) => chain.slice(1))];
  return joints.map((joint) => {
    const points = frames.map(({ subject, frame, yaw }) =>
      turnedByYaw(between(flat(subject.position(frame, subject.hips)), subject.position(frame, joint)), -yaw),
    );
    const middle = indices(3).map((axis) => mean(points.map((point) => point[axis])));
    return [
      ...middle,
      ...middle.map((value, axis) => Math.sqrt(mean(points.map((point) => (point[axis] - value) ** 2)))),
    ];
  });
}

/** In cm. */
export function bearingsApart(a: Bearing | undefined, b: Bearing | undefined): number | null {
  if (!a || !b) return null;
  return Number((100 * mean(a.map((joint, j) => Math.hypot(...joint.map((value, i) => value - b[j][i]))))).toFixed(1));
}
