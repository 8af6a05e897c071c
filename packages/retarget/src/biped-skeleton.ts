import { Hierarchy, type HumanoidRig, type HumanoidRole, type Skeleton } from "@ai4anim/animation";
import { SIDES } from "@ai4anim/animation/internal";
import { createPose, localToWorld, setVec3At, type Vec3 } from "@ai4anim/math";

type Joint = readonly [name: string, role: HumanoidRole, parent: string | null, offset: Vec3];

/** Offsets in metres, for an adult of about 1.78 m. Ankles stand 8 cm high and the balls of the feet 2 cm. */
const JOINTS: readonly Joint[] = [
  ["Hips", "hips", null, [0, 1, 0]],
  ["Spine", "spine", "Hips", [0, 0.09, -0.005]],
  ["Spine1", "chest", "Spine", [0, 0.115, 0]],
  ["Spine2", "upperChest", "Spine1", [0, 0.125, -0.005]],
  ["Neck", "neck", "Spine2", [0, 0.175, -0.005]],
  ["Head", "head", "Neck", [0, 0.08, 0.02]],
  ...SIDES.flatMap((side): Joint[] => {
    const [Side, x] = side === "left" ? ["Left", 1] : ["Right", -1];
    return [
      [`${Side}Shoulder`, `${side}Shoulder`, "Spine2", [0.04 * x, 0.125, 0]],
      [`${Side}Arm`, `${side}UpperArm`, `${Side}Shoulder`, [0.145 * x, -0.015, 0]],
      [`${Side}ForeArm`, `${side}LowerArm`, `${Side}Arm`, [0.285 * x, 0, 0]],
      [`${Side}Hand`, `${side}Hand`, `${Side}ForeArm`, [0.255 * x, 0, 0]],
      [`${Side}UpLeg`, `${side}UpperLeg`, "Hips", [0.09 * x, -0.055, 0]],
      [`${Side}Leg`, `${side}LowerLeg`, `${Side}UpLeg`, [0, -0.435, 0]],
      [`${Side}Foot`, `${side}Foot`, `${Side}Leg`, [0, -0.43, 0]],
      [`${Side}ToeBase`, `${side}Toes`, `${Side}Foot`, [0, -0.06, 0.135]],
    ];
  }),
];

/** The controller's skeleton, with its rig. */
export interface BipedSkeleton extends Skeleton {
  readonly rig: Required<HumanoidRig>;
}

/** The training skeleton: Mixamo's joint names, a T-pose facing +Z, and identity rotations at rest. */
export function createBipedSkeleton(): BipedSkeleton {
  const hierarchy = Hierarchy.fromParentNames(
    JOINTS.map(([name]) => name),
    JOINTS.map(([, , parent]) => parent),
  );
  const rest = createPose(JOINTS.length);
  for (const [joint, [, , , offset]] of JOINTS.entries()) setVec3At(rest.positions, joint, offset);
  const rig = Object.fromEntries(JOINTS.map(([, role], joint) => [role, joint])) as Required<HumanoidRig>;
  return { hierarchy, rest: localToWorld(rest, rest, hierarchy.parents), rig };
}
