import type { Motion } from "@ai4anim/animation";
import { rootOfPose, shiftPose } from "@ai4anim/animation/internal";
import {
  blendPoses,
  clonePose,
  compose,
  indices,
  inverted,
  lerp,
  localToWorld,
  mean,
  type Pose,
  q4,
  quat,
  quatAt,
  quatFromYaw,
  setQuatAt,
  turnBranch,
  turnedByYaw,
  v3,
  vec3,
  vec3At,
  worldToLocal,
} from "@ai4anim/math";
import { unwrapAngles } from "@ai4anim/math/internal";
import { type Figure, toeOf } from "./figure.js";

/** Frames of a clip after which its legs are as they were. */
export interface Stride {
  readonly first: number;
  readonly last: number;
  /** How far the two ends differ, as a share of how far the feet get from them. */
  readonly gap: number;
  /** Whether `first` stands in for `last`. */
  readonly wraps: boolean;
}

/** The phases that a stride is resampled to. */
export const PHASES = 48;
/** In seconds. */
const [SHORTEST_STRIDE, LONGEST_STRIDE] = [0.15, 6];
/** In leg lengths: feet that stay nearer than this to where they began take no stride. */
const LEAST_STRIDE = 0.05;
const WIDEST_GAP = 0.3;
/** In seconds, and in leg lengths: the longest loop of several strides, and how far its joints end from where they start. */
const [LONGEST_CYCLE, WIDEST_SEAM] = [3, 0.04];

/** Whether a short clip ends in the pose that it starts in, give or take a frame, as a loop does. */
export function endsAsItStarts(motion: Motion, { anatomy }: Figure): boolean {
  const [first, last] = [0, motion.frameCount - 1].map((frame) => {
    const pose = motion.frame(frame);
    const { position, yaw } = rootOfPose(pose, anatomy.root);
    return indices(motion.hierarchy.count).map((joint) =>
      turnedByYaw(vec3.subtract(v3(), vec3At(pose.positions, joint), position), -yaw),
    );
  });
  const seam = mean(first.map((place, joint) => vec3.distance(place, last[joint])));
  return motion.duration < LONGEST_CYCLE && seam < WIDEST_SEAM * anatomy.legLength;
}

/** Each stride in a clip, from every frame that one can start at. */
export function findStrides(motion: Motion, { anatomy }: Figure): Stride[] {
  const { frameCount, framerate } = motion;
  const feet = indices(frameCount).map((frame) => {
    const pose = motion.frame(frame);
    const { position, yaw } = rootOfPose(pose, anatomy.root);
    return anatomy.legs.flatMap((leg) => {
      const [x, y, z] = turnedByYaw(vec3.subtract(v3(), vec3At(pose.positions, toeOf(leg)), position), -yaw);
      // Height is all that tells a foot on its way forward from one on its way back.
      return [x, 2 * y, z];
    });
  });
  const distance = (a: number, b: number): number =>
    Math.hypot(...feet[a].map((value, i) => value - feet[b][i])) / Math.sqrt(anatomy.legs.length);
  // Exporters often repeat a frame at either end, or leave out the last, which would close the loop.
  const isHeld = (frame: number): boolean => distance(frame, frame + 1) < 1e-3 * anatomy.legLength;
  let [start, end] = [0, frameCount - 1];
  while (start + 1 < end && isHeld(start)) start++;
  while (start + 1 < end && isHeld(end - 1)) end--;
  const seam = end > start ? distance(end, start) / distance(end, end - 1) : 0;
  const wraps = seam > 0.4 && seam < 4;

  return indices(end - start).flatMap((i): Stride[] => {
    const first = start + i;
    const limit = Math.min(wraps && i === 0 ? end + 1 : end, first + LONGEST_STRIDE * framerate);
    const away = (frame: number): number => (frame > end ? 0 : distance(first, frame));
    for (let last = first + 1, furthest = 0; last <= limit; last++) {
      furthest = Math.max(furthest, away(last));
      const gap = away(last) / furthest;
      const isLongEnough = last - first >= SHORTEST_STRIDE * framerate && furthest > LEAST_STRIDE * anatomy.legLength;
      if (isLongEnough && gap < WIDEST_GAP && (last + 1 > limit || away(last + 1) > away(last)))
        return [{ first, last, gap, wraps: last > end }];
    }
    return [];
  });
}

/**
 * A stride as a closed loop of {@link PHASES} poses, on the spot at the origin and facing +Z on average. The sway of the
 * body stays in. Also gives the angle that was turned through.
 */
export function closeStride(
  motion: Motion,
  { first, last, wraps }: Stride,
  { skeleton, anatomy }: Figure,
): { poses: Pose[]; turn: number } {
  const { parents, count } = skeleton.hierarchy;
  const frames = indices(last - first + Number(!wraps)).map((i) => motion.frame(first + i));
  const roots = frames.map((pose) => rootOfPose(pose, anatomy.root));
  const yaws = unwrapAngles(roots.map((root) => root.yaw));
  const span = frames.length - 1;
  const turn = yaws[span] - yaws[0];
  const travelled = (i: number): vec3 => vec3.lerp(v3(), roots[0].position, roots[span].position, i / span);
  const heading = mean(yaws.map((yaw, i) => yaw - (turn * i) / span));
  const yawAt = (i: number): number => heading + (turn * i) / span;
  const sways = roots.map(({ position }, i) => turnedByYaw(vec3.subtract(v3(), position, travelled(i)), -yawAt(i)));
  const middle = [0, 1, 2].map((axis) => mean(sways.map((sway) => sway[axis])));
  const locals = frames.map((frame, i) => {
    const pose = clonePose(frame);
    const pelvis = turnedByYaw(vec3.subtract(v3(), vec3At(pose.positions, 0), travelled(i)), -yawAt(i));
    turnBranch(pose, indices(count), quatFromYaw(-yawAt(i)), pelvis);
    shiftPose(pose, [-middle[0], 0, -middle[2]]);
    return worldToLocal(pose, pose, parents);
  });
  if (wraps) locals.push(locals[0]);

  const [start, end] = [locals[0], locals[locals.length - 1]];
  const poses = indices(PHASES).map((phase) => {
    const share = phase / PHASES;
    const at = share * (locals.length - 1);
    const pose = blendPoses(clonePose(start), locals[Math.floor(at)], locals[Math.floor(at) + 1], at % 1);
    // What the two ends differ by is spread over the stride.
    pose.positions[1] += lerp(0, start.positions[1] - end.positions[1], share);
    for (const joint of indices(count)) {
      const mismatch = compose(inverted(quatAt(end.rotations, joint)), quatAt(start.rotations, joint));
      const mended = compose(quatAt(pose.rotations, joint), quat.slerp(q4(), q4(), mismatch, share));
      setQuatAt(pose.rotations, joint, mended);
    }
    return localToWorld(pose, pose, parents);
  });
  return { poses, turn };
}
