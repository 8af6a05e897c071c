import {
  between,
  boneVector,
  FORWARD,
  flat,
  indices,
  mean,
  type Pose,
  quatAt,
  rotated,
  sum,
  UP,
  unrotated,
  type Vec3,
  v3,
  vec3,
} from "@ai4anim/math";
import type { Skeleton } from "../hierarchy.js";
import type { Motion } from "../motion.js";
import { readJointName } from "../rig/joint-names.js";
import type { Symmetry } from "./pairs.js";
import { centroid, extentOf, heightOf } from "./tree.js";
import { namedHead } from "./trunk.js";

/** What speaks for one end of a body being its front counts this much. */
const SAY = { headAndTail: 3, steps: 2, sides: 1.5, toes: 0.6, custom: 0.5 };

/** The level direction that a skeleton's rest pose faces, and whether the signs of it are strong and agree. */
export function findForward(
  skeleton: Skeleton,
  { normal, partners }: Symmetry,
  tips: readonly number[],
  clips: readonly Motion[],
): { forward: Vec3; isSure: boolean } {
  const { hierarchy, rest } = skeleton;
  const { names, parents } = hierarchy;
  const all = indices(hierarchy.count);
  const guess = vec3.cross(v3(), normal, UP) as Vec3;
  const size = extentOf(rest);
  const sign = (value: number, least: number): number => (Math.abs(value) > least ? Math.sign(value) : 0);
  const ahead = (joints: readonly number[]): number =>
    joints.length > 0 ? vec3.dot(between(centroid(rest, tips), centroid(rest, joints)), guess) : 0;
  const tail = all.filter((joint) => /tail/i.test(names[joint]));
  const leftward = all
    .filter((joint) => readJointName(names[joint]).side === "left")
    .map((joint) => vec3.dot(boneVector(rest, partners[joint], joint), normal));
  const toes = tips.map((tip) => vec3.dot(boneVector(rest, parents[tip], tip), guess));
  const inFirstJoint = unrotated(guess, quatAt(rest.rotations, 0));
  const feet = tips.map((tip) => names[tip]);
  const steps = clips.map((clip) => swingAlong(clip, names[0], feet, inFirstJoint));
  // Cubed, so that one clear walk outweighs a fall or a kick.
  const stepping = sum(steps.map((step) => step ** 3));
  const score =
    SAY.headAndTail * sign(ahead([namedHead(skeleton, partners) ?? []].flat()) - ahead(tail), 0.15 * size) +
    SAY.steps * sign(stepping, 0.4 ** 3) +
    SAY.sides * sign(sum(leftward), 0.01 * size) +
    SAY.toes * sign(mean(toes), 0.01 * size) +
    SAY.custom * sign(vec3.dot(guess, FORWARD), 0.5);
  return { forward: vec3.scale(guess, guess, score < 0 ? -1 : 1) as Vec3, isSure: Math.abs(score) >= SAY.sides };
}

/** From -1 to 1: how surely feet move along a direction of the body while lifted, and against it while low. */
function swingAlong(clip: Motion, body: string, feet: readonly string[], direction: Vec3): number {
  const trunk = clip.hierarchy.indexOf(body);
  const poses = indices(Math.min(clip.frameCount, 600)).map((frame) => clip.frame(frame));
  const correlations = clip.hierarchy.indicesOf(feet).map((foot) => {
    const place = (pose: Pose): number =>
      vec3.dot(flat(boneVector(pose, trunk, foot)), rotated(direction, quatAt(pose.rotations, trunk)));
    const moves = poses.slice(1).map((pose, i) => place(pose) - place(poses[i]));
    const heights = poses.slice(1).map((pose) => heightOf(pose, foot));
    const usual = mean(heights);
    const lifts = heights.map((height) => height - usual);
    return sum(moves.map((move, i) => move * lifts[i])) / (Math.hypot(...moves) * Math.hypot(...lifts) || 1);
  });
  return mean(correlations);
}
