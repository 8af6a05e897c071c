import type { Motion } from "@ai4anim/animation";
import type { ActionClip, Anatomy, ControllerSkeleton } from "@ai4anim/controller";
import { toTurns, turnAboutUp } from "@ai4anim/controller/internal";
import {
  between,
  boneVector,
  DEGREE,
  flat,
  mean,
  type Pose,
  sum,
  turnedByYaw,
  type Vec3,
  v3,
  vec3,
  vec3At,
  wrapAngle,
} from "@ai4anim/math";

/** In leg lengths: a clip whose feet and pelvis end further from their start travels, and feet that stay within the second stand. */
const [LEAST_TRAVEL, MOST_SHUFFLE] = [0.4, 0.2];
/** A clip that starts within these of the origin, in leg lengths, and of +Z was made to be played from there. */
const [NEAR_ORIGIN, NEAR_AHEAD] = [0.7, 65 * DEGREE];
const LEAST_TURN = 60 * DEGREE;
/** The share of its height at rest above which a pelvis stands. */
const UPRIGHT = 0.8;
/** Seconds to each side over which the root's path is smoothed. */
const SMOOTHING = 0.2;
const MOST_FPS = 60;

/** A clip that has the skeleton's joints, as an action. It finds the root motion, and whether the legs only stand. */
export function toActionClip(motion: Motion, skeleton: ControllerSkeleton, anatomy: Anatomy): ActionClip {
  const { names } = skeleton.hierarchy;
  const stride = Math.ceil(motion.framerate / MOST_FPS);
  const spans = Math.ceil((motion.frameCount - 1) / stride);
  const poses = Array.from({ length: spans + 1 }, (_, frame) =>
    motion.sample([(motion.duration * frame) / (spans || 1)], { joints: names }),
  );
  const { roots, travels } = findRoots(poses, anatomy, Math.round((SMOOTHING * motion.framerate) / stride));
  const tracks = names.map((): number[] => []);
  const pelvis: number[] = [];
  const turns = new Float32Array(4 * names.length);
  for (const [frame, pose] of poses.entries()) {
    const { place, yaw } = roots[frame];
    toTurns(turns, pose, skeleton);
    turnAboutUp(turns, 0, Math.sin(-yaw / 2), Math.cos(yaw / 2));
    for (const [joint, track] of tracks.entries()) track.push(...turns.subarray(4 * joint, 4 * joint + 4));
    const hips = turnedByYaw(between(place, vec3At(pose.positions, 0)), -yaw);
    pelvis.push(...between(vec3At(skeleton.rest.positions, 0), hips));
  }
  const travel = roots.flatMap(({ place, yaw }) => {
    const [x, , z] = turnedByYaw(between(roots[0].place, place), -roots[0].yaw);
    return [x, z, yaw - roots[0].yaw];
  });
  const stands = poses.every(
    (pose) =>
      pose.positions[1] > UPRIGHT * skeleton.rest.positions[1] &&
      anatomy.legs.every(({ soles }) =>
        soles.some((sole) => moved(poses[0], pose, sole) < MOST_SHUFFLE * anatomy.legLength),
      ),
  );
  return {
    seconds: Math.max(motion.duration, 1 / motion.framerate),
    rotations: Object.fromEntries(names.map((name, joint) => [name, compact(tracks[joint], 4)])),
    pelvis: compact(pelvis, 3),
    ...(travels && { travel: compact(travel, 3) }),
    body: stands && !travels ? "auto" : "whole",
  };
}

function moved(from: Pose, to: Pose, joint: number): number {
  return vec3.distance(vec3At(from.positions, joint), vec3At(to.positions, joint));
}

/** The root on each frame. It stays where it is unless the clip ends somewhere else, or facing another way. */
function findRoots(
  poses: readonly Pose[],
  { root, legs, legLength }: Anatomy,
  reach: number,
): { roots: { place: Vec3; yaw: number }[]; travels: boolean } {
  const centre = (pose: Pose, joints: readonly number[]): Vec3 =>
    flat(v3(...[0, 1, 2].map((k) => mean(joints.map((joint) => pose.positions[3 * joint + k])))));
  const places = poses.map((pose) => centre(pose, root.center));
  const yaws: number[] = [];
  for (const pose of poses) {
    const across = root.across.map(([left, right]) => boneVector(pose, right, left));
    const yaw = Math.atan2(-sum(across.map((way) => way[2])), sum(across.map((way) => way[0])));
    const last = yaws.at(-1) ?? 0;
    yaws.push(last + wrapAngle(yaw - last));
  }
  const last = poses.length - 1;
  const feet = legs.map(({ soles }) => soles[0]);
  const goes = [root.center, feet].every(
    (joints) => vec3.distance(centre(poses[0], joints), centre(poses[last], joints)) > LEAST_TRAVEL * legLength,
  );
  const turns = Math.abs(wrapAngle(yaws[last] - yaws[0])) > LEAST_TURN;
  const isPlaced = vec3.length(places[0]) < NEAR_ORIGIN * legLength && Math.abs(yaws[0]) < NEAR_AHEAD;
  // The window narrows towards the ends, so that the whole travel is kept.
  const change = (valueAt: (frame: number) => number, frame: number): number => {
    const half = Math.min(reach, frame, last - frame);
    return mean(Array.from({ length: 2 * half + 1 }, (_, i) => valueAt(frame - half + i))) - valueAt(0);
  };
  const roots = poses.map((_, frame) => {
    const [x, z] = [0, 2].map((k) => (isPlaced ? 0 : places[0][k]) + (goes ? change((at) => places[at][k], frame) : 0));
    return { place: v3(x, 0, z), yaw: (isPlaced ? 0 : yaws[0]) + (turns ? change((at) => yaws[at], frame) : 0) };
  });
  return { roots, travels: goes || turns };
}

/** Rounded for storing, and one frame if it never changes. */
function compact(values: readonly number[], width: number): number[] {
  const rounded = values.map((value) => Math.round(1e4 * value) / 1e4 || 0);
  return rounded.every((value, i) => Math.abs(value - rounded[i % width]) < 2e-4) ? rounded.slice(0, width) : rounded;
}
