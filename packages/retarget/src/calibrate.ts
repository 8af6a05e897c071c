import {
  type HumanoidRig,
  type HumanoidRole,
  leftAcross,
  legLength,
  type Motion,
  midpointOf,
  SIDES,
  type Side,
} from "@ai4anim/animation";
import {
  between,
  boneVector,
  compose,
  DEGREE,
  FORWARD,
  flat,
  inverted,
  LEFT,
  type Pose,
  type Quat,
  quantile,
  quatAt,
  quatLook,
  type ReadonlyVec3,
  rejectAxis,
  rotated,
  slerpDirection,
  UP,
  unit,
  unrotated,
  type Vec3,
  v3,
  vec3,
  vec3At,
} from "@ai4anim/math";

/** How one performer's joints relate to a T-pose. */
export interface Calibration {
  readonly rig: HumanoidRig;
  /** A joint's world rotation times this is its turn away from a T-pose that faces +Z. */
  readonly corrections: Readonly<Partial<Record<HumanoidRole, Quat>>>;
  /** Thigh plus shin, in metres. */
  readonly legLength: number;
}

interface Sample {
  readonly pose: Pose;
  /** How much this is a relaxed, upright stance. */
  readonly neutral: number;
  /** How much each foot stands flat. */
  readonly planted: Readonly<Record<Side, number>>;
}

type Direction = (pose: Pose) => ReadonlyVec3;
type Weight = (sample: Sample) => number;

const SAMPLE_RATE = 15;
/**
 * How far markers and solvers tilt a body part from its rest pose. A performer's usual lean is taken for that up to here;
 * any more is how they hold themselves, and stays.
 */
const [TRUNK_DOUBT, HEAD_DOUBT] = [10 * DEGREE, 20 * DEGREE];
const everyFrame: Weight = () => 1;
const neutralFrames: Weight = (sample) => sample.neutral;

/**
 * Learns a performer's joint axes from how they move, so the file's zero pose may be anything, or missing.
 * Limbs are aligned by their bones and the planes they bend in, feet by standing flat, and the trunk and head by
 * the performer's own relaxed stance, held against the rest pose if that is upright.
 * The clips must share one skeleton, in metres with +Y up; more clips do better.
 */
export function calibrate(motions: readonly Motion[], rig: HumanoidRig): Calibration {
  const samples = motions.flatMap((motion) => takeSamples(motion, rig));
  const corrections: Partial<Record<HumanoidRole, Quat>> = {};
  const local = (joint: number, direction: Direction, weight: Weight): Vec3 => {
    const total = v3();
    for (const sample of samples) {
      vec3.scaleAndAdd(
        total,
        total,
        unrotated(direction(sample.pose), quatAt(sample.pose.rotations, joint)),
        weight(sample),
      );
    }
    return unit(total);
  };
  const axisOf =
    (role: HumanoidRole, axis: ReadonlyVec3): Direction =>
    (pose) =>
      rotated(axis, turnFromTPose(pose, { rig, corrections }, role));
  /** Aligns a joint so that on average it is turned like `reference`. */
  const follow = (role: HumanoidRole, reference: HumanoidRole, weight: Weight): void => {
    const joint = rig[role];
    if (joint !== undefined)
      corrections[role] = quatLook(
        local(joint, axisOf(reference, FORWARD), weight),
        local(joint, axisOf(reference, UP), weight),
      );
  };

  const { rest } = motions[0];
  const restUp = rest && uprightAxis(rest, rig);
  for (const role of ["hips", "spine", "chest", "upperChest", "neck", "head"] as const) {
    const joint = rig[role];
    if (joint === undefined) continue;
    const across = role === "hips" || role === "spine" ? "UpperLeg" : "UpperArm";
    const left = local(joint, (pose) => flat(leftAcross(pose, rig, across)), neutralFrames);
    const usualUp = local(joint, () => UP, neutralFrames);
    const claimedUp = rest && restUp && unrotated(restUp, quatAt(rest.rotations, joint));
    const share = claimedUp
      ? Math.min(1, (role === "neck" || role === "head" ? HEAD_DOUBT : TRUNK_DOUBT) / vec3.angle(claimedUp, usualUp))
      : 1;
    corrections[role] = align(UP, slerpDirection(v3(), claimedUp ?? usualUp, usualUp, share), LEFT, left);
  }

  for (const side of SIDES) {
    const outwards = v3(side === "left" ? 1 : -1, 0, 0);
    // Each limb: its roles, its direction and hinge in the T-pose, and the hinge to assume if it never bends.
    const limbs = [
      [`${side}UpperLeg`, `${side}LowerLeg`, `${side}Foot`, v3(0, -1, 0), LEFT, axisOf("hips", LEFT)],
      [`${side}UpperArm`, `${side}LowerArm`, `${side}Hand`, outwards, v3(0, -outwards[0], 0), undefined],
    ] as const;
    for (const [top, middle, end, along, hinge, usualHinge] of limbs) {
      const upper: Direction = (pose) => unit(boneVector(pose, rig[top], rig[middle]));
      const lower: Direction = (pose) => unit(boneVector(pose, rig[middle], rig[end]));
      const assumed: Direction =
        usualHinge ?? ((pose) => vec3.cross(v3(), upper(pose), axisOf("upperChest", FORWARD)(pose)));
      const bendAxis: Direction = (pose) => {
        const normal = vec3.cross(v3(), upper(pose), lower(pose));
        // Weighted by the square of the bend, since the plane of a nearly straight limb is noise.
        return vec3.scaleAndAdd(v3(), vec3.scale(normal, normal, vec3.length(normal)), assumed(pose), 0.01);
      };
      corrections[top] = align(along, local(rig[top], upper, everyFrame), hinge, local(rig[top], bendAxis, everyFrame));
      corrections[middle] = align(
        along,
        local(rig[middle], lower, everyFrame),
        hinge,
        local(rig[middle], bendAxis, everyFrame),
      );
    }

    const [foot, toes] = [rig[`${side}Foot`], rig[`${side}Toes`]];
    const flatFooted: Weight = (sample) => sample.planted[side];
    const ahead: Direction =
      toes === undefined ? axisOf(`${side}LowerLeg`, FORWARD) : (pose) => boneVector(pose, foot, toes);
    corrections[`${side}Foot`] = align(
      UP,
      local(foot, () => UP, flatFooted),
      FORWARD,
      local(foot, ahead, flatFooted),
    );
    follow(`${side}Toes`, `${side}Foot`, flatFooted);
    follow(`${side}Shoulder`, "upperChest", neutralFrames);
    follow(`${side}Hand`, `${side}LowerArm`, everyFrame);
  }
  return {
    rig,
    corrections,
    legLength: quantile(
      samples.map(({ pose }) => legLength(pose, rig)),
      0.5,
    ),
  };
}

/** The axis along which a pose stands straight, or nothing if it does not, as with a zero pose that is no body's. */
function uprightAxis(pose: Pose, rig: HumanoidRig): Vec3 | undefined {
  const [feet, hips, shoulders] = (["Foot", "UpperLeg", "UpperArm"] as const).map((part) =>
    midpointOf(pose, rig, part),
  );
  const axis = unit(between(feet, shoulders)).map(Math.round) as Vec3;
  const isAlong = (from: Vec3, to: Vec3): boolean => vec3.angle(between(from, to), axis) < 15 * DEGREE;
  return vec3.length(axis) === 1 && isAlong(feet, hips) && isAlong(hips, shoulders) ? axis : undefined;
}

/** The role that stands in for one that a rig lacks. */
const STAND_INS: Readonly<Partial<Record<HumanoidRole, HumanoidRole>>> = {
  spine: "hips",
  chest: "spine",
  upperChest: "chest",
  neck: "upperChest",
  leftShoulder: "upperChest",
  rightShoulder: "upperChest",
  leftToes: "leftFoot",
  rightToes: "rightFoot",
};

/** The world rotation that takes a body part from the T-pose to where `pose` has it. */
export function turnFromTPose(pose: Pose, calibration: Omit<Calibration, "legLength">, role: HumanoidRole): Quat {
  const [joint, correction] = [calibration.rig[role], calibration.corrections[role]];
  if (joint === undefined || !correction) return turnFromTPose(pose, calibration, STAND_INS[role] ?? "hips");
  return compose(quatAt(pose.rotations, joint), correction);
}

/** The rotation that takes `main` exactly to `localMain`, and `second` as near to `localSecond` as that allows. */
function align(main: ReadonlyVec3, localMain: ReadonlyVec3, second: ReadonlyVec3, localSecond: ReadonlyVec3): Quat {
  return compose(quatLook(localMain, rejectAxis(localSecond, localMain)), inverted(quatLook(main, second)));
}

function takeSamples(motion: Motion, rig: HumanoidRig): Sample[] {
  const times = motion.duration > 0 ? motion.trainingTimes(Math.min(SAMPLE_RATE, motion.framerate)) : [0];
  const speed = (time: number, joint: number): number => vec3.length(motion.velocityAt(time, joint));
  return times.flatMap((time) => {
    const pose = motion.frame(motion.frameAt(time));
    const [hips, shoulders] = [midpointOf(pose, rig, "UpperLeg"), midpointOf(pose, rig, "UpperArm")];
    const lowerAnkle = Math.min(...SIDES.map((side) => vec3At(pose.positions, rig[`${side}Foot`])[1]));
    const isUpright = hips[1] - lowerAnkle > 0.88 * legLength(pose, rig) && unit(between(hips, shoulders))[1] > 0.94;
    const flatness = (side: Side): number => {
      const [foot, toes] = [rig[`${side}Foot`], rig[`${side}Toes`]];
      const movement = speed(time, foot) + speed(time, toes ?? foot);
      const lift = vec3At(pose.positions, foot)[1] - lowerAnkle;
      return (isUpright ? 1 : 0.01) / ((0.15 + movement) ** 3 * (1 + (lift / 0.02) ** 2));
    };
    const sample = {
      pose,
      neutral: (isUpright ? 1 : 0.001) / (0.5 + speed(time, rig.hips)) ** 2,
      planted: { left: flatness("left"), right: flatness("right") },
    };
    const isUsable =
      Number.isFinite(sample.neutral + sample.planted.left + sample.planted.right) &&
      pose.rotations.every(Number.isFinite) &&
      pose.positions.every(Number.isFinite);
    return isUsable ? [sample] : [];
  });
}
