import { HUMANOID_ROLES, type HumanoidRig, Motion } from "@ai4anim/animation";
import { type Floor, findFloor, floorHeightAt, legLength, midpointOf, SIDES } from "@ai4anim/animation/internal";
import { TwoBoneIk } from "@ai4anim/ik";
import {
  between,
  boneVector,
  createPose,
  flat,
  LEFT,
  localOffset,
  type Pose,
  poseView,
  quatAt,
  rotated,
  setQuatAt,
  setVec3At,
  v3,
  vec3,
  vec3At,
} from "@ai4anim/math";
import { type BipedSkeleton, createBipedSkeleton } from "./biped-skeleton.js";
import { type Calibration, turnFromTPose } from "./calibration.js";
import { footRollOffset } from "./foot-roll.js";
import { steadyToes } from "./steady-toes.js";

/** In leg lengths: hips that are wider by more than this on each side are a cartoon's, and no person's. */
const WIDEST_EXCESS = 0.06;

/** What {@link retargetToBiped} gives. */
export interface RetargetedMotion {
  /** On the training skeleton, standing on a level floor at y = 0. */
  readonly motion: Motion;
  /** Where the floor was in the source, in its metres. */
  readonly floor: Floor;
}

/**
 * Moves a clip, in metres with +Y up, onto the training skeleton. Every body part turns as the performer's does, travel
 * is scaled by leg length, and IK puts the feet where the performer's were, so that planted feet stay planted.
 */
export function retargetToBiped(source: Motion, calibration: Calibration): RetargetedMotion {
  const biped = createBipedSkeleton();
  const { hierarchy, rest, rig } = biped;
  const scale = legLength(rest, rig) / calibration.legLength;
  const frames = createPose(source.frameCount * hierarchy.count);
  const legs = SIDES.map(
    (side) => new TwoBoneIk(hierarchy.parents, rig[`${side}UpperLeg`], rig[`${side}LowerLeg`], rig[`${side}Foot`]),
  );
  // With its feet where they were, a figure with short legs on wide hips would straddle.
  const width = (pose: Pose, { leftUpperLeg, rightUpperLeg }: HumanoidRig): number =>
    vec3.length(boneVector(pose, leftUpperLeg, rightUpperLeg));
  const excess = (scale * width(source.skeleton.rest, calibration.rig) - width(rest, rig)) / 2;
  const inwards = excess > WIDEST_EXCESS * legLength(rest, rig) ? excess : 0;

  for (let frame = 0; frame < source.frameCount; frame++) {
    const from = source.frame(frame);
    const pose = poseView(frames, frame * hierarchy.count, hierarchy.count);
    for (const role of HUMANOID_ROLES) setQuatAt(pose.rotations, rig[role], turnFromTPose(from, calibration, role));
    placeJoints(pose, biped, vec3.scale(v3(), midpointOf(from, calibration.rig, "UpperLeg"), scale));
    for (const [i, side] of SIDES.entries()) {
      const target = vec3.scale(v3(), vec3At(from.positions, calibration.rig[`${side}Foot`]), scale);
      const foot = boneVector(rest, rig[`${side}Foot`], rig[`${side}Toes`]);
      vec3.add(target, target, footRollOffset(from, calibration, side, scale, foot));
      const across = flat(rotated(LEFT, quatAt(pose.rotations, rig[`${side}Foot`])));
      if (inwards > 0) vec3.scaleAndAdd(target, target, across, side === "left" ? -inwards : inwards);
      if (Array.from(target).every(Number.isFinite)) legs[i].solve(pose, target, { hinge: LEFT, softness: 0.01 });
    }
  }

  const motion = new Motion({ name: source.name, hierarchy, framerate: source.framerate, ...frames, rest });
  for (const side of SIDES) steadyToes(motion, rig[`${side}Foot`], rig[`${side}Toes`]);
  const soles = SIDES.flatMap((side) => [rig[`${side}Foot`], rig[`${side}Toes`]]).map((joint) => ({
    joint,
    height: vec3At(rest.positions, joint)[1],
  }));
  const floor = findFloor(motion, soles);
  for (let frame = 0; frame < motion.frameCount; frame++) {
    const { positions } = motion.frame(frame);
    const height = floorHeightAt(floor, vec3At(positions, rig.hips));
    for (let y = 1; y < positions.length; y += 3) positions[y] -= height;
  }
  return { motion, floor: { ...floor, height: floor.height / scale } };
}

/** Forward kinematics from world rotations, with the hip joints centred on `pelvis`. */
function placeJoints(pose: Pose, { hierarchy, rest, rig }: BipedSkeleton, pelvis: vec3): void {
  const toHips = between(midpointOf(rest, rig, "UpperLeg"), vec3At(rest.positions, rig.hips));
  for (const joint of hierarchy.parentFirst) {
    const parent = hierarchy.parents[joint];
    const [origin, offset] =
      parent < 0 ? [pelvis, toHips] : [vec3At(pose.positions, parent), localOffset(rest, parent, joint)];
    setVec3At(
      pose.positions,
      joint,
      vec3.add(v3(), origin, rotated(offset, quatAt(pose.rotations, parent < 0 ? joint : parent))),
    );
  }
}
