import type { HumanoidRig, Motion } from "@ai4anim/animation";
import { SIDES } from "@ai4anim/animation/internal";
import {
  boneVector,
  DEGREE,
  flat,
  indices,
  type Pose,
  quantile,
  rotated,
  UP,
  unrotated,
  type Vec3,
  vec3,
  vec3At,
} from "@ai4anim/math";
import { turnFromTPose } from "./calibration.js";
import type { PerformerAxes } from "./performer-axes.js";

/** Shares of the leg: the height of a usual ankle, and of the ball of a foot. */
export const USUAL_ANKLE = 0.095;
const BALL = 0.025;
/** Shares of the leg: an error of the floor that is not worth mending, and the largest that capture has with no walk to prove it. */
const [NEGLIGIBLE, STANDING_ERROR, SEATED_ERROR] = [0.012, 0.25, 0.08];
/** Shares of the leg: how far the hips of someone who stands are above the feet at least. */
const STANDING = 0.75;
/** In legs, and legs a second: how far apart the steps of a walk lie at least, and how fast a planted foot moves at most. */
const [LEAST_TRAVEL, PLANTED_SPEED] = [1.2, 0.5];
const MOST_TILT = 15 * DEGREE;

/** Where a performer's floor is, and a flat foot's ankle, above y = 0. */
export interface Footing {
  readonly floor: number;
  readonly ankleHeight: number;
  /** Whether any clip walks over that floor. */
  readonly travels: boolean;
}

/** The floor is at y = 0, unless flat feet show that it is elsewhere. So a body that hangs, swims or sits high stays there. */
export function findFooting(motions: readonly Motion[], axes: PerformerAxes): Footing {
  const { calibration, modelledAnkle } = axes;
  const { legLength } = calibration;
  const ankle = modelledAnkle ?? ankleFromToes(motions[0], axes);
  const clips = motions.map((motion) => flatFeet(motion, axes));
  const walks = clips.filter((feet) => {
    const steps = feet.filter(({ speed }) => speed < PLANTED_SPEED * legLength).map(({ point }) => flat(point));
    return steps.some((step) => vec3.distance(step, steps[0]) > LEAST_TRAVEL * legLength);
  });
  const travels = walks.length > 0;
  const feet = (travels ? walks : clips).flat();
  const on = (floor: number): Footing => ({ floor, ankleHeight: floor + ankle, travels });
  if (feet.length === 0) return on(floorUnderBody(motions, axes));

  const floor = quantile(
    feet.map(({ point }) => point[1] - ankle),
    0.25,
  );
  const error = floor / legLength;
  if (modelledAnkle !== undefined)
    return on((travels ? Math.abs(error) > NEGLIGIBLE : error < -STANDING_ERROR) ? floor : 0);
  const most = feet.some(({ isStanding }) => isStanding) ? STANDING_ERROR : SEATED_ERROR;
  return on(travels || error < most ? floor : 0);
}

/** With no flat foot to go by, only a body far below y = 0 is raised. A modelled one may be in water, unless its hips are at the origin. */
function floorUnderBody(
  motions: readonly Motion[],
  { calibration: { rig, legLength }, modelledAnkle }: PerformerAxes,
): number {
  const poses = motions.flatMap((motion) => indices(motion.frameCount).map((frame) => motion.frame(frame)));
  const heightOf = (joints: readonly number[], share: number): number =>
    quantile(
      poses.map(({ positions }) => Math.min(...joints.map((joint) => positions[3 * joint + 1]))),
      share,
    ) / legLength;
  const bottom = heightOf(Object.values(rig), 0.2);
  const isSunk =
    modelledAnkle === undefined
      ? bottom < -STANDING_ERROR
      : bottom < -STANDING && Math.abs(heightOf([rig.hips], 0.5)) < STANDING_ERROR;
  return isSunk && !hangs(poses[0], rig) ? (bottom - BALL) * legLength : 0;
}

function ankleFromToes(motion: Motion, { calibration }: PerformerAxes): number {
  const { rig, legLength } = calibration;
  if (rig.leftToes === undefined) return USUAL_ANKLE * legLength;
  const pose = motion.frame(0);
  const [, rise] = unrotated(
    boneVector(pose, rig.leftFoot, rig.leftToes),
    turnFromTPose(pose, calibration, "leftFoot"),
  );
  return Math.max(0, -rise) + BALL * legLength;
}

function hangs({ positions }: Pose, rig: HumanoidRig): boolean {
  return SIDES.every((side) => vec3At(positions, rig[`${side}Hand`])[1] > vec3At(positions, rig.head)[1]);
}

/** The lower ankle, in the frames where its foot is flat and the body does not hang from its hands. */
function flatFeet(
  motion: Motion,
  { calibration }: PerformerAxes,
): { point: Vec3; speed: number; isStanding: boolean }[] {
  const { rig, legLength } = calibration;
  return motion.frameTimes().flatMap((time, frame) => {
    const pose = motion.frame(frame);
    const height = (joint: number): number => vec3At(pose.positions, joint)[1];
    const side = height(rig.leftFoot) < height(rig.rightFoot) ? "left" : "right";
    const joint = rig[`${side}Foot`];
    const isFlat = rotated(UP, turnFromTPose(pose, calibration, `${side}Foot`))[1] > Math.cos(MOST_TILT);
    const point = motion.positionAt(time, joint);
    return isFlat && !hangs(pose, rig) && Number.isFinite(point[1])
      ? {
          point,
          speed: vec3.length(motion.velocityAt(time, joint)),
          isStanding: height(rig.hips) - height(joint) > STANDING * legLength,
        }
      : [];
  });
}
