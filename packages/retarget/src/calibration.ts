import type { HumanoidRig, HumanoidRole } from "@ai4anim/animation";
import { compose, type Pose, type Quat, quatAt } from "@ai4anim/math";

/** How one performer's joints relate to a T-pose. */
export interface Calibration {
  readonly rig: HumanoidRig;
  /** A joint's world rotation times this is its turn away from a T-pose that faces +Z. */
  readonly corrections: Readonly<Partial<Record<HumanoidRole, Quat>>>;
  /** From hip to ankle when straight, in metres. */
  readonly legLength: number;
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

type Axes = Omit<Calibration, "legLength">;

/** The joint that has a role, or that of the nearest role that the rig has. */
export function standInFor(axes: Axes, role: HumanoidRole): { joint: number; correction: Quat } {
  const [joint, correction] = [axes.rig[role], axes.corrections[role]];
  return joint === undefined || !correction ? standInFor(axes, STAND_INS[role] ?? "hips") : { joint, correction };
}

/** The world rotation that takes a body part from the T-pose to where `pose` has it. */
export function turnFromTPose(pose: Pose, axes: Axes, role: HumanoidRole): Quat {
  const { joint, correction } = standInFor(axes, role);
  return compose(quatAt(pose.rotations, joint), correction);
}
