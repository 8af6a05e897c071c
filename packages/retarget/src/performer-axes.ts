import { HUMANOID_ROLES, type HumanoidRig, type HumanoidRole, type Motion } from "@ai4anim/animation";
import { LIMBS, midpointOf, oppositeOf, SIDES } from "@ai4anim/animation/internal";
import {
  angleBetween,
  between,
  boneVector,
  clonePose,
  createPose,
  DEGREE,
  localToWorld,
  type Pose,
  type Quat,
  q4,
  quat,
  type ReadonlyVec3,
  ratio,
  UP,
  vec3,
  vec3At,
  worldToLocal,
} from "@ai4anim/math";
import { calibrate, calibrateStance } from "./calibrate.js";
import type { Calibration } from "./calibration.js";
import { upright } from "./stance.js";

/**
 * A capture's zero pose is only as true as its markers and its solver. Where the performer's usual pose differs from it by
 * up to the first angle, in degrees, that is put down to them. From the second on it is a pose that is held, and stays.
 */
const DOUBTS: readonly (readonly [RegExp, number, number])[] = [
  [/neck|head/, 10, 20],
  [/Shoulder/, 40, 60],
  [/Arm|Leg/, 50, 80],
  [/Hand/, 15, 30],
  [/Foot|Toes/, 17, 30],
];
/** Acclaim's zero pose splays the legs by more than this, and tilts the feet with them. Its wrists are as far off. */
const SPLAY = 15 * DEGREE;
/** Learnt axes that differ by less than the first are the same, and no head is held further round than the second. */
const [SAME_AXES, FURTHEST_TURN] = [30 * DEGREE, 80 * DEGREE];
/** Shares of the leg: how far from the origin a modelled body stands, and how high its ankles and the balls of its feet are. */
const [OFF_CENTRE, ANKLES, BALLS] = [0.25, [0.01, 0.45], [-0.02, 0.1]] as const;

/** A performer's joint axes, and how they were found. */
export interface PerformerAxes {
  readonly calibration: Calibration;
  /** The height of the ankles at rest, if the skeleton was modelled standing on y = 0. Its rest pose is then believed. */
  readonly modelledAnkle?: number;
}

/** Takes the axes from a pose in which the skeleton stands straight, and from how it moves only as far as that is in doubt. */
export function findPerformerAxes(motions: readonly Motion[], rig: HumanoidRig): PerformerAxes {
  const [first] = motions;
  const pose = [first.rest, zeroPose(first)].find((candidate) => candidate && isStance(upright(candidate, rig), rig));
  if (!pose) return { calibration: withHeadTurnKept(calibrate(motions, rig)) };
  const stance = upright(pose, rig);
  const claimed = calibrateStance(stance, rig);
  if (pose === first.rest && standsOnFloor(pose, claimed))
    return { calibration: claimed, modelledAnkle: midpointOf(pose, rig, "Foot")[1] };

  const usual = calibrate(motions, rig);
  const splay = vec3.angle(boneVector(stance, rig.leftFoot, rig.leftUpperLeg), UP);
  const corrections: Partial<Record<HumanoidRole, Quat>> = {};
  for (const role of HUMANOID_ROLES) {
    const [from, to] = [claimed.corrections[role], usual.corrections[role]];
    if (!from || !to) continue;
    const [, least = 0, most = 0] = DOUBTS.find(([pattern]) => pattern.test(role)) ?? [];
    const excused = splay > SPLAY && /Foot|Toes|Hand/.test(role) ? splay : 0;
    const share = 1 - ratio(angleBetween(from, to) - excused, least * DEGREE, most * DEGREE);
    corrections[role] = share > 0 ? (quat.slerp(q4(), from, to, share) as Quat) : from;
  }
  return { calibration: { ...usual, corrections } };
}

/** Where the joints of the trunk have one set of axes, a head that seems to be some way off them is being held so. */
function withHeadTurnKept(calibration: Calibration): Calibration {
  const { hips, upperChest, head } = calibration.corrections as Record<HumanoidRole, Quat>;
  const off = angleBetween(upperChest, head);
  if (angleBetween(hips, upperChest) > SAME_AXES || off < SAME_AXES || off > FURTHEST_TURN) return calibration;
  return { ...calibration, corrections: { ...calibration.corrections, head: upperChest } };
}

/** With no joint turned. An NPZ has no rest pose, but one that was a BVH still has this. */
function zeroPose(motion: Motion): Pose {
  const { parents, count } = motion.hierarchy;
  const pose = worldToLocal(createPose(count), clonePose(motion.frame(0)), parents);
  pose.rotations.set(createPose(count).rotations);
  return localToWorld(pose, pose, parents);
}

/** Whether an upright pose is straight and even, as a T-pose or an A-pose is, and no moment of a clip. */
function isStance(pose: Pose, rig: HumanoidRig): boolean {
  const bone = (from: HumanoidRole, to: HumanoidRole): ReadonlyVec3 =>
    boneVector(pose, rig[from] as number, rig[to] as number);
  const within = (degrees: number, a: ReadonlyVec3, b: ReadonlyVec3): boolean =>
    vec3.length(a) * vec3.length(b) === 0 || vec3.angle(a, b) < degrees * DEGREE;
  const mirrored = ([x, y, z]: ReadonlyVec3): ReadonlyVec3 => [-x, y, z];
  const areLimbsEven = LIMBS.every((limb) => {
    const other = oppositeOf(limb);
    const [upper, lower] = [bone(limb.top, limb.middle), bone(limb.middle, limb.end)];
    return (
      within(8, upper, mirrored(bone(other.top, other.middle))) &&
      within(8, lower, mirrored(bone(other.middle, other.end))) &&
      within(limb.kind === "leg" ? 35 : 60, upper, lower) &&
      (limb.kind === "leg" ? within(25, bone(limb.end, limb.top), UP) : !within(60, upper, UP))
    );
  });
  const areFeetAhead = SIDES.every(
    (side) => rig[`${side}Toes`] === undefined || within(70, bone(`${side}Foot`, `${side}Toes`), [0, -0.4, 1]),
  );
  const trunk = between(midpointOf(pose, rig, "UpperLeg"), midpointOf(pose, rig, "UpperArm"));
  return areLimbsEven && areFeetAhead && within(20, trunk, UP) && within(45, bone("upperChest", "head"), UP);
}

function standsOnFloor(pose: Pose, { rig, legLength }: Calibration): boolean {
  const isAt = (joint: number | undefined, [low, high]: readonly number[]): boolean => {
    const height = joint === undefined ? 0 : vec3At(pose.positions, joint)[1] / legLength;
    return height > low && height < high;
  };
  const [x, y, z] = midpointOf(pose, rig, "UpperLeg");
  return (
    Math.hypot(x, z) < OFF_CENTRE * legLength &&
    y > 0.85 * legLength &&
    isAt(rig.leftFoot, ANKLES) &&
    isAt(rig.leftToes, BALLS)
  );
}
