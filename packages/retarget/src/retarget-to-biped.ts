import {
  type Floor,
  findFloor,
  floorHeightAt,
  HUMANOID_ROLES,
  legLength,
  Motion,
  midpointOf,
  SIDES,
  type Side,
} from "@ai4anim/animation";
import { TwoBoneIk } from "@ai4anim/ik";
import {
  between,
  boneVector,
  createPose,
  FORWARD,
  flat,
  LEFT,
  localOffset,
  type Pose,
  poseView,
  quatAt,
  quatLook,
  rotated,
  setQuatAt,
  setVec3At,
  UP,
  unrotated,
  type Vec3,
  v3,
  vec3,
  vec3At,
} from "@ai4anim/math";
import { type BipedSkeleton, createBipedSkeleton } from "./biped-skeleton.js";
import { type Calibration, turnFromTPose } from "./calibration.js";
import { steadyToes } from "./steady-toes.js";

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

  for (let frame = 0; frame < source.frameCount; frame++) {
    const from = source.frame(frame);
    const pose = poseView(frames, frame * hierarchy.count, hierarchy.count);
    for (const role of HUMANOID_ROLES) setQuatAt(pose.rotations, rig[role], turnFromTPose(from, calibration, role));
    placeJoints(pose, biped, vec3.scale(v3(), midpointOf(from, calibration.rig, "UpperLeg"), scale));
    for (const [i, side] of SIDES.entries()) {
      const target = vec3.scale(v3(), vec3At(from.positions, calibration.rig[`${side}Foot`]), scale);
      vec3.add(target, target, footRollOffset(from, calibration, scale, biped, side));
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

/**
 * A foot of another length lifts its heel by another amount. This is the shift of the ankle that keeps the ball where
 * the performer's stays while the heel rises. It is zero for a flat foot and for one on its heel.
 */
function footRollOffset(
  from: Pose,
  calibration: Calibration,
  scale: number,
  { rest, rig }: BipedSkeleton,
  side: Side,
): Vec3 {
  const toes = calibration.rig[`${side}Toes`];
  const turn = turnFromTPose(from, calibration, `${side}Foot`);
  if (toes === undefined || rotated(FORWARD, turn)[1] > 0) return v3();
  const theirFoot = unrotated(boneVector(from, calibration.rig[`${side}Foot`], toes), turn);
  const difference = between(
    boneVector(rest, rig[`${side}Foot`], rig[`${side}Toes`]),
    vec3.scale(v3(), theirFoot, scale),
  );
  const level = quatLook(vec3.cross(v3(), flat(rotated(LEFT, turn)), UP));
  return between(rotated(difference, level), rotated(difference, turn));
}
