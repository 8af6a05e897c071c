import type { Motion } from "@ai4anim/animation";
import { SIDES } from "@ai4anim/animation/internal";
import { boneVector, DEGREE, flat, quantile, rotated, UP, unrotated, type Vec3, vec3, vec3At } from "@ai4anim/math";
import { turnFromTPose } from "./calibration.js";
import type { PerformerAxes } from "./performer-axes.js";

/** Shares of the leg: the height of a usual ankle, and of the ball of a foot. */
export const USUAL_ANKLE = 0.095;
const BALL = 0.025;
/** Shares of the leg: an error of the floor that is not worth mending, and the largest that capture has without travel to prove it. */
const [NEGLIGIBLE, CAPTURE_ERROR] = [0.012, 0.15];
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
  const { rig, legLength } = calibration;
  const ankle = modelledAnkle ?? ankleFromToes(motions[0], axes);
  const clips = motions.map((motion) => flatFeet(motion, axes));
  const walks = clips.filter((feet) => {
    const steps = feet.filter(({ speed }) => speed < PLANTED_SPEED * legLength).map(({ point }) => flat(point));
    return steps.some((step) => vec3.distance(step, steps[0]) > LEAST_TRAVEL * legLength);
  });
  const travels = walks.length > 0;
  const heights = (travels ? walks : clips).flat().map(({ point }) => point[1] - ankle);
  const on = (floor: number): Footing => ({ floor, ankleHeight: floor + ankle, travels });

  if (heights.length === 0) {
    if (modelledAnkle !== undefined) return on(0);
    const joints = Object.values(rig);
    const lowest = motions.flatMap((motion) =>
      motion.frameTimes().map((time) => Math.min(...joints.map((joint) => motion.positionAt(time, joint)[1]))),
    );
    const bottom = quantile(lowest, 0.2);
    return on(bottom < -CAPTURE_ERROR * legLength ? bottom - BALL * legLength : 0);
  }
  const floor = quantile(heights, 0.25);
  const error = floor / legLength;
  if (modelledAnkle === undefined) return on(travels || error < CAPTURE_ERROR ? floor : 0);
  return on((travels ? Math.abs(error) > NEGLIGIBLE : error < -2 * CAPTURE_ERROR) ? floor : 0);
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

/** The lower ankle, in the frames where its foot is flat and the body does not hang from its hands. */
function flatFeet(motion: Motion, { calibration }: PerformerAxes): { point: Vec3; speed: number }[] {
  const { rig } = calibration;
  return motion.frameTimes().flatMap((time, frame) => {
    const pose = motion.frame(frame);
    const height = (joint: number): number => vec3At(pose.positions, joint)[1];
    const side = height(rig.leftFoot) < height(rig.rightFoot) ? "left" : "right";
    const joint = rig[`${side}Foot`];
    const isFlat = rotated(UP, turnFromTPose(pose, calibration, `${side}Foot`))[1] > Math.cos(MOST_TILT);
    const hangs = SIDES.every((arm) => height(rig[`${arm}Hand`]) > height(rig.head));
    const point = motion.positionAt(time, joint);
    return isFlat && !hangs && Number.isFinite(point[1])
      ? { point, speed: vec3.length(motion.velocityAt(time, joint)) }
      : [];
  });
}
