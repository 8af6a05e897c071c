import { Motion } from "@ai4anim/animation";
import { shiftPose } from "@ai4anim/animation/internal";
import { LimbIk } from "@ai4anim/ik";
import {
  boneVector,
  branchOf,
  clamp,
  clonePose,
  compose,
  createPose,
  indices,
  lerp,
  localToWorld,
  type Pose,
  placeBranch,
  poseView,
  quatAt,
  quatFromYaw,
  ratio,
  smoothStep,
  turnBranch,
  turnedByYaw,
  type Vec3,
  v3,
  vec3,
  vec3At,
  worldToLocal,
} from "@ai4anim/math";
import { smoothTrack } from "@ai4anim/math/internal";
import { FRAMERATE } from "../timing.js";
import { createBender } from "./bend.js";
import type { Waypoint } from "./course.js";
import { clearanceOf, type Figure, fraction, toeOf } from "./figure.js";
import type { AlignedGait } from "./gait-mix.js";
import type { Idle } from "./idle.js";
import { type Posture, slotOf, writePosture } from "./postures.js";
import type { Moment } from "./steps.js";
import { PHASES } from "./strides.js";
import { findTreads, type Tread } from "./swing.js";

/** In leg lengths: the most that the body sinks to reach a foot. */
const MOST_DROP = 0.15;
/** The share of a foot's turn that the leg above it takes. */
const LEG_SHARE = 0.7;

/** The clip of a figure that takes planned steps: its gaits blended in phase and bent, with each foot put in its place. */
export function perform(
  name: string,
  course: readonly Waypoint[],
  moments: readonly Moment[],
  { gaits, idle }: { gaits: readonly AlignedGait[]; idle: Idle },
  figure: Figure,
): Motion {
  const { skeleton, anatomy } = figure;
  const { hierarchy, rest } = skeleton;
  const { parents, parentFirst, count } = hierarchy;
  const legs = anatomy.legs.map((leg, i) => {
    const [hip, ankle] = [leg.chain[0], leg.chain[leg.chain.length - 1]];
    const ik = new LimbIk({ parents, rest }, leg.chain, { hinge: leg.hinge });
    // No straighter than the creature's own clips hold it, give or take.
    const span = Math.max(vec3.length(boneVector(rest, hip, ankle)), ...gaits.map(({ spans }) => spans[i]));
    const reach = Math.min(lerp(span, ik.length, 0.3), 0.995 * ik.length);
    return { ...leg, hip, ankle, ik, reach, limb: branchOf(parents, hip), foot: branchOf(parents, ankle) };
  });
  const blend = createBlender(gaits, idle, figure);
  const bend = createBender(figure);
  const local = worldToLocal(clonePose(rest), rest, parents);
  const frames = createPose(course.length * count);
  const poses = course.map((_, frame) => poseView(frames, frame * count, count));
  const turnRates = smoothTrack(
    course.map(({ turnRate }) => turnRate),
    1,
    0.12 * FRAMERATE,
  );

  const drops = course.map(() => 0);
  const ankles = poses.map((pose, frame) => {
    const treads = findTreads(frame, course, moments, gaits, figure);
    localToWorld(pose, writePosture(local, blend(frame, moments[frame], treads)), parents, parentFirst);
    const upright = legs.map(({ ankle }) => quatAt(pose.rotations, ankle));
    bend(pose, course[frame].velocity[1], turnRates[frame]);
    return legs.map((leg, i): Vec3 => {
      const { place, yaw, lift } = treads[i];
      turnBranch(pose, leg.limb, quatFromYaw(LEG_SHARE * yaw * Number(legs.length === 2)));
      placeBranch(pose, leg.foot, compose(quatFromYaw(yaw), upright[i]));
      const [x, , z] = boneVector(pose, toeOf(leg), leg.ankle);
      const height = pose.positions[3 * leg.ankle + 1] - clearanceOf(pose, leg, rest) + lift;
      const ankle: Vec3 = [place[0] + x, height, place[1] + z];
      const hip = vec3At(pose.positions, leg.hip);
      const room = Math.sqrt(Math.max(0, leg.reach ** 2 - (ankle[0] - hip[0]) ** 2 - (ankle[2] - hip[2]) ** 2));
      if (!moments[frame].legs[i].step) drops[frame] = Math.max(drops[frame], hip[1] - height - room);
      return ankle;
    });
  });

  const widened = drops.map((_, frame) => Math.max(...drops.slice(Math.max(0, frame - 2), frame + 3)));
  const sinking = smoothTrack(widened, 1, 1.5);
  const all = indices(count);
  for (const [frame, pose] of poses.entries()) {
    shiftPose(pose, [0, -clamp(sinking[frame], 0, MOST_DROP * anatomy.legLength), 0]);
    for (const [i, { ik }] of legs.entries()) for (let pass = 0; pass < 2; pass++) ik.solve(pose, ankles[frame][i]);
    placeOnCourse(pose, all, course[frame]);
  }
  return new Motion({ name, framerate: FRAMERATE, hierarchy, rest, ...frames });
}

function placeOnCourse(pose: Pose, all: readonly number[], { place, yaw }: Waypoint): void {
  const pelvis = turnedByYaw(vec3At(pose.positions, 0), yaw);
  turnBranch(pose, all, quatFromYaw(yaw), vec3.add(v3(), pelvis, [place[0], 0, place[1]]));
}

/** Makes a function that gives a frame's posture. Each leg goes by its own phase, so that unlike gaits blend cleanly. */
function createBlender(
  gaits: readonly AlignedGait[],
  idle: Idle,
  { skeleton, anatomy }: Figure,
): (frame: number, moment: Moment, treads: readonly Tread[]) => Posture {
  const slotsOf = (joints: readonly number[]): number[] =>
    joints.flatMap((at) => indices(4).map((k) => slotOf(at) + k));
  const limbs = anatomy.legs.map(({ chain }) => {
    // A shoulder blade swings with its leg.
    const own = (joint: number): boolean =>
      anatomy.mirror[joint] !== joint &&
      anatomy.legs.filter((leg) => skeleton.hierarchy.ancestorsOf(leg.chain[0]).includes(joint)).length === 1;
    const top = skeleton.hierarchy.ancestorsOf(chain[0]).findLast(own) ?? chain[0];
    return slotsOf(branchOf(skeleton.hierarchy.parents, top));
  });
  const out = idle.postures[0].slice();
  const trunk = indices(out.length).filter((slot) => !limbs.some((limb) => limb.includes(slot)));
  return (frame, { weights, vigours, going, phase, legs }, treads) => {
    const last = Math.max(1, idle.postures.length - 1);
    const standing = idle.postures[Math.abs(((frame + last) % (2 * last)) - last)] ?? idle.postures[0];
    const write = (slots: readonly number[], stepping: number, phaseIn: (gait: AlignedGait) => number): void => {
      const share = Math.max(going, stepping);
      for (const slot of slots) out[slot] = (1 - share) * standing[slot];
      for (const [i, gait] of gaits.entries()) {
        const weight = share * weights[i];
        if (weight < 1e-4) continue;
        const vigour = lerp(vigours[i], 1, smoothStep(ratio(stepping - going, 0, 0.5)));
        const at = fraction(phaseIn(gait)) * PHASES;
        const [a, b] = [gait.postures[Math.floor(at) % PHASES], gait.postures[Math.ceil(at) % PHASES]];
        for (const slot of slots) out[slot] += weight * lerp(gait.usual[slot], lerp(a[slot], b[slot], at % 1), vigour);
      }
    };
    write(trunk, 0, ({ shift }) => phase + shift);
    for (const [leg, slots] of limbs.entries()) {
      const own = 2 * legs[leg].phase;
      write(slots, treads[leg].stepping, ({ footfalls }) => {
        const { middle, duty } = footfalls[leg];
        return middle + (own < 1 ? (own - 0.5) * duty : duty / 2 + (own - 1) * (1 - duty));
      });
    }
    return out;
  };
}
