import type { FrameRange, Motion } from "@ai4anim/animation";
import { best, centroid, rootOfPose, symmetrised } from "@ai4anim/animation/internal";
import {
  branchOf,
  clonePose,
  indices,
  localToWorld,
  type Pose,
  quatFromYaw,
  turnBranch,
  turnedByYaw,
  v3,
  vec3,
  vec3At,
  worldToLocal,
} from "@ai4anim/math";
import { FRAMERATE } from "../timing.js";
import { clearanceOf, type Figure, type Ground, groundOf, toeOf } from "./figure.js";
import type { Gait } from "./gait.js";
import { meanPosture, type Posture, postureOf, slotOf, writePosture } from "./postures.js";

/** How a creature stands. It is the same on both sides, since training mirrors it. */
export interface Idle {
  /** One for each frame. They are played forth and back. */
  readonly postures: readonly Posture[];
  /** Where each leg's toe is. */
  readonly homes: readonly Ground[];
}

/** In leg lengths: how far a standing foot may be above the floor, and stray from where it began. */
const [STANDING_CLEARANCE, STANDING_DRIFT] = [0.22, 0.06];
/** In seconds. */
const LONGEST_IDLE = 6;
/** As a part of a quaternion, so about 7 degrees. A controller is not told when to look round, and would only waver. */
const MOST_FIDGET = 0.06;

/** The longest run of frames in which all feet stand still, with the hips at least `leastHeight` of theirs at rest. */
export function findStanding(
  motion: Motion,
  { skeleton, anatomy }: Figure,
  leastHeight: number,
): FrameRange | undefined {
  const { legs, legLength, root } = anatomy;
  const stands = (pose: Pose, start: Pose): boolean =>
    centroid(pose, root.center)[1] > leastHeight * centroid(skeleton.rest, root.center)[1] &&
    legs.every(
      (leg) =>
        clearanceOf(pose, leg, skeleton.rest) < STANDING_CLEARANCE * legLength &&
        vec3.distance(vec3At(pose.positions, toeOf(leg)), vec3At(start.positions, toeOf(leg))) <
          STANDING_DRIFT * legLength,
    );
  const runs: FrameRange[] = [];
  for (let first = 0, next = 0; first < motion.frameCount; first = Math.max(next, first + 1)) {
    next = first;
    while (next < motion.frameCount && stands(motion.frame(next), motion.frame(first))) next++;
    if (next > first) runs.push([first, next - 1]);
  }
  return best(runs, ([first, last]) => last - first);
}

export function readIdle(motion: Motion, [first, last]: FrameRange, figure: Figure): Idle {
  const { position, yaw } = rootOfPose(motion.frame(first), figure.anatomy.root);
  const floors = figure.anatomy.legs.map((leg) => clearanceOf(motion.frame(first), leg, figure.skeleton.rest));
  position[1] = Math.min(...floors);
  const seconds = Math.min(LONGEST_IDLE, (last - first) / motion.framerate);
  const postures = indices(Math.floor(seconds * FRAMERATE) + 1).map((frame) => {
    const pose = motion.sample([first / motion.framerate + frame / FRAMERATE], { interpolate: true });
    const pelvis = turnedByYaw(vec3.subtract(v3(), vec3At(pose.positions, 0), position), -yaw);
    turnBranch(pose, indices(motion.hierarchy.count), quatFromYaw(-yaw), pelvis);
    return postureOf(pose, figure);
  });
  const usual = meanPosture(postures);
  const stance = stanceOf(usual, figure);
  const calm = usual.map((value, i) => {
    const furthest = Math.max(...postures.map((posture) => Math.abs(posture[i] - value)));
    return Math.min(1, (MOST_FIDGET * (i < 3 ? figure.anatomy.legLength / 3 : 1)) / furthest);
  });
  const [even] = stance.postures;
  return { ...stance, postures: postures.map((posture) => even.map((x, i) => x + calm[i] * (posture[i] - usual[i]))) };
}

/** For want of an idle: the body as a gait holds it, on the legs of the rest pose. */
export function idleFromGait({ usual }: Gait, figure: Figure, keepsHeight: boolean): Idle {
  const { skeleton, anatomy } = figure;
  const rest = postureOf(skeleton.rest, figure);
  const posture = usual.slice();
  const legJoints = anatomy.legs.flatMap(({ chain }) => branchOf(skeleton.hierarchy.parents, chain[0]));
  for (const joint of legJoints) posture.set(rest.subarray(slotOf(joint), slotOf(joint + 1)), slotOf(joint));
  if (!keepsHeight) posture.set(rest.subarray(0, slotOf(1)));
  const homes = anatomy.legs.map((leg) => groundOf(skeleton.rest, toeOf(leg)));
  return { ...stanceOf(posture, figure), homes };
}

function stanceOf(posture: Posture, figure: Figure): Idle {
  const { skeleton, anatomy } = figure;
  const { parents } = skeleton.hierarchy;
  const local = writePosture(worldToLocal(clonePose(skeleton.rest), skeleton.rest, parents), posture);
  const pose = symmetrised(localToWorld(local, local, parents), skeleton, anatomy.mirror);
  const ahead = rootOfPose(pose, anatomy.root).position[2];
  for (let z = 2; z < pose.positions.length; z += 3) pose.positions[z] -= ahead;
  return { postures: [postureOf(pose, figure)], homes: anatomy.legs.map((leg) => groundOf(pose, toeOf(leg))) };
}
