import type { HumanoidRig, HumanoidRole, Motion } from "@ai4anim/animation";
import { leftAcross, legLength, midpointOf, SIDES, type Side } from "@ai4anim/animation/internal";
import {
  between,
  boneVector,
  clamp,
  compose,
  DEGREE,
  FORWARD,
  flat,
  inverted,
  LEFT,
  localOffset,
  type Pose,
  type Quat,
  quantile,
  quatAt,
  quatLook,
  type ReadonlyVec3,
  rotated,
  slerpDirection,
  UP,
  unit,
  unrotated,
  type Vec3,
  v3,
  vec3,
} from "@ai4anim/math";
import { rejectAxis } from "@ai4anim/math/internal";
import { type Calibration, turnFromTPose } from "./calibration.js";
import type { SkinCentres } from "./skin-centres.js";
import { type Sample, takeSamples } from "./stance-samples.js";

type Direction = (pose: Pose) => ReadonlyVec3;
type Weight = (sample: Sample) => number;

/**
 * How far markers and solvers tilt a body part from its rest pose. A performer's usual lean is taken for that up to here;
 * any more is how they hold themselves, and stays.
 */
const [TRUNK_DOUBT, HEAD_DOUBT] = [10 * DEGREE, 20 * DEGREE];
/** Shares of thigh plus shin: what a walking leg reaches, and the least that is put down to the solver and not to the gait. */
const [NEARLY_STRAIGHT, SHORTEST_REACH] = [0.997, 0.96];

/** The weight of a limb's usual hinge, against the squared sine of its bend. A modelled limb is often bent a little askew. */
const HINGE_TRUST = { moving: { arm: 0.01, leg: 0.01 }, standing: { arm: 0.1, leg: 1 } };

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
  const corrections = new AxisFit(samples, rig, HINGE_TRUST.moving, forearmAxes(motions[0].skeleton.rest, rig)).run(
    motions[0].rest,
  );
  return { rig, corrections, legLength: usedLegLength(samples, rig) };
}

/** The joint axes from one pose, which stands flat and upright with +Y up. Its arms may be raised by any amount. */
export function calibrateStance(pose: Pose, rig: HumanoidRig, skinCentres?: SkinCentres): Calibration {
  const sample = { pose, neutral: 1, planted: { left: 1, right: 1 } };
  const fit = new AxisFit([sample], rig, HINGE_TRUST.standing, forearmAxes(pose, rig, skinCentres));
  return { rig, corrections: fit.run(undefined), legLength: legLength(pose, rig) };
}

/** Finds the corrections part by part. The limbs build on the trunk's. */
class AxisFit {
  readonly corrections: Partial<Record<HumanoidRole, Quat>> = {};

  constructor(
    private readonly samples: readonly Sample[],
    readonly rig: HumanoidRig,
    private readonly hingeTrust: Readonly<Record<"arm" | "leg", number>>,
    /** By joint, for forearms that end in no hand. */
    private readonly forearms: ReadonlyMap<number, ReadonlyVec3>,
  ) {}

  run(rest: Pose | undefined): Calibration["corrections"] {
    this.trunk(rest);
    for (const side of SIDES) {
      this.leg(side);
      this.arm(side);
    }
    return this.corrections;
  }

  private trunk(rest: Pose | undefined): void {
    const { rig } = this;
    const restUp = rest && uprightAxis(rest, rig);
    for (const role of ["hips", "spine", "chest", "upperChest", "neck", "head"] as const) {
      const joint = rig[role];
      if (joint === undefined) continue;
      const across = role === "hips" || role === "spine" ? "UpperLeg" : "UpperArm";
      const left = this.local(joint, (pose) => flat(leftAcross(pose, rig, across)), neutralFrames);
      const usualUp = this.local(joint, () => UP, neutralFrames);
      const claimedUp = rest && restUp && unrotated(restUp, quatAt(rest.rotations, joint));
      const doubt = role === "neck" || role === "head" ? HEAD_DOUBT : TRUNK_DOUBT;
      const share = claimedUp ? Math.min(1, doubt / vec3.angle(claimedUp, usualUp)) : 1;
      this.corrections[role] = align(UP, slerpDirection(v3(), claimedUp ?? usualUp, usualUp, share), LEFT, left);
    }
  }

  private leg(side: Side): void {
    const [foot, toes] = [this.rig[`${side}Foot`], this.rig[`${side}Toes`]];
    this.limb([`${side}UpperLeg`, `${side}LowerLeg`, `${side}Foot`], v3(0, -1, 0), LEFT, this.axisOf("hips", LEFT));
    const flatFooted: Weight = (sample) => sample.planted[side];
    const ahead: Direction =
      toes === undefined ? this.axisOf(`${side}LowerLeg`, FORWARD) : (pose) => boneVector(pose, foot, toes);
    const up = this.local(foot, () => UP, flatFooted);
    this.corrections[`${side}Foot`] = align(UP, up, FORWARD, this.local(foot, ahead, flatFooted));
    this.follow(`${side}Toes`, `${side}Foot`, flatFooted);
  }

  private arm(side: Side): void {
    const outwards = side === "left" ? 1 : -1;
    const [shoulder, elbow] = [this.rig[`${side}UpperArm`], this.rig[`${side}LowerArm`]];
    const forward = this.axisOf("upperChest", FORWARD);
    const bendsForwards: Direction = (pose) => vec3.cross(v3(), unit(boneVector(pose, shoulder, elbow)), forward(pose));
    this.limb(
      [`${side}UpperArm`, `${side}LowerArm`, `${side}Hand`],
      v3(outwards, 0, 0),
      v3(0, -outwards, 0),
      bendsForwards,
    );
    this.follow(`${side}Shoulder`, "upperChest", neutralFrames);
    this.follow(`${side}Hand`, `${side}LowerArm`, everyFrame);
  }

  /** `along` and `hinge` are the limb's in the T-pose. `usualHinge` decides for a limb that never bends. */
  private limb(roles: readonly HumanoidRole[], along: ReadonlyVec3, hinge: ReadonlyVec3, usualHinge: Direction): void {
    const joints = roles.map((role) => this.rig[role] as number);
    const bones = [0, 1].map((i): Direction => {
      const axis = this.forearms.get(joints[i]);
      return (pose) =>
        axis ? rotated(axis, quatAt(pose.rotations, joints[i])) : unit(boneVector(pose, joints[i], joints[i + 1]));
    });
    const trust = this.hingeTrust[roles[0].endsWith("Leg") ? "leg" : "arm"];
    const bendAxis: Direction = (pose) => {
      const normal = vec3.cross(v3(), bones[0](pose), bones[1](pose));
      // Weighted by the square of the bend, since the plane of a nearly straight limb is noise.
      return vec3.scaleAndAdd(v3(), vec3.scale(normal, normal, vec3.length(normal)), usualHinge(pose), trust);
    };
    for (const [i, bone] of bones.entries()) {
      this.corrections[roles[i]] = align(
        along,
        this.local(joints[i], bone, everyFrame),
        hinge,
        this.local(joints[i], bendAxis, everyFrame),
      );
    }
  }

  /** Aligns a joint so that on average it is turned like `reference`. */
  private follow(role: HumanoidRole, reference: HumanoidRole, weight: Weight): void {
    const joint = this.rig[role];
    if (joint === undefined) return;
    const [forward, up] = [FORWARD, UP].map((axis) => this.local(joint, this.axisOf(reference, axis), weight));
    this.corrections[role] = quatLook(forward, up);
  }

  /** The mean of a world direction, in a joint's own space. */
  private local(joint: number, direction: Direction, weight: Weight): Vec3 {
    const total = v3();
    for (const sample of this.samples) {
      const inJoint = unrotated(direction(sample.pose), quatAt(sample.pose.rotations, joint));
      vec3.scaleAndAdd(total, total, inJoint, weight(sample));
    }
    return unit(total);
  }

  /** Where an axis of the T-pose points, for a part that is already fitted. */
  private axisOf(role: HumanoidRole, axis: ReadonlyVec3): Direction {
    return (pose) => rotated(axis, turnFromTPose(pose, this, role));
  }
}

/**
 * Where forearms with no hand point, in their own space. Nearly every rig gives both bones of an arm one axis; where the
 * skin or the pose denies that, the forearm points at its skin, or goes straight on.
 */
function forearmAxes(pose: Pose, rig: HumanoidRig, skinCentres: SkinCentres = []): Map<number, ReadonlyVec3> {
  const axes = new Map<number, ReadonlyVec3>();
  for (const side of SIDES) {
    const [shoulder, elbow] = [rig[`${side}UpperArm`], rig[`${side}LowerArm`]];
    if (rig[`${side}Hand`] !== elbow) continue;
    const shared = localOffset(pose, shoulder, elbow);
    const centre = skinCentres[elbow];
    const [hint, doubt] =
      centre && vec3.length(centre) > 0.2 * vec3.length(shared)
        ? [centre, 15 * DEGREE]
        : [unrotated(boneVector(pose, shoulder, elbow), quatAt(pose.rotations, elbow)), 70 * DEGREE];
    axes.set(elbow, unit(vec3.angle(shared, hint) < doubt ? shared : hint));
  }
  return axes;
}

/** Some solvers place the knee so that it never straightens, and the character would walk crouched. Its longest reach is used then. */
function usedLegLength(samples: readonly Sample[], rig: HumanoidRig): number {
  const bones = quantile(
    samples.map(({ pose }) => legLength(pose, rig)),
    0.5,
  );
  const reaches = samples.flatMap(({ pose }) =>
    SIDES.map((side) => vec3.length(boneVector(pose, rig[`${side}UpperLeg`], rig[`${side}Foot`]))),
  );
  return clamp(quantile(reaches, 0.95) / NEARLY_STRAIGHT, SHORTEST_REACH * bones, bones);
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

/** The rotation that takes `main` exactly to `localMain`, and `second` as near to `localSecond` as that allows. */
function align(main: ReadonlyVec3, localMain: ReadonlyVec3, second: ReadonlyVec3, localSecond: ReadonlyVec3): Quat {
  return compose(quatLook(localMain, rejectAxis(localSecond, localMain)), inverted(quatLook(main, second)));
}
