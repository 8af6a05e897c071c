import { readJointName, SIDES } from "@ai4anim/animation/internal";
import type { StylePose } from "@ai4anim/controller";

const LEG = /leg|thigh|shin|calf|knee|hip|femur|tibia|butt|foot|ankle|toe|ball/i;
const NO_LIMB = /eye|ear\b|brow|lip|cheek|breast|pec|hair/i;

/**
 * A humanoid's pose with the joint names of the biped model, whatever its rig calls them. A guidance file has no
 * hierarchy, so a limb is the joints of its side that are listed before its hand or foot. Other poses stay as they are.
 */
export function withBipedNames(pose: StylePose): StylePose {
  if (!Array.isArray(pose?.names)) return pose;
  const joints = pose.names
    .map((name, index) => ({ name, index, ...readJointName(name) }))
    .filter(({ isHelper }) => !isHelper);
  const names = pose.names.map(() => "");
  const label = (line: readonly { index: number }[], labels: readonly string[]): void => {
    for (const [i, { index }] of line.slice(-labels.length).reverse().entries())
      names[index] = labels[labels.length - 1 - i];
  };
  const upTo = (line: typeof joints, part: string): typeof joints =>
    line.slice(0, line.findIndex((joint) => joint.part === part) + 1);
  for (const side of SIDES) {
    const own = joints.filter((joint) => joint.side === side && !NO_LIMB.test(joint.name));
    const arm = upTo(
      own.filter(({ name }) => !LEG.test(name)),
      "hand",
    );
    if (arm.length < 3) return pose;
    const prefixed = (...parts: string[]): string[] => parts.map((part) => (side === "left" ? "Left" : "Right") + part);
    label(arm, prefixed("Shoulder", "Arm", "ForeArm", "Hand"));
    label(
      upTo(
        own.filter(({ name }) => LEG.test(name)),
        "foot",
      ),
      prefixed("UpLeg", "Leg", "Foot"),
    );
  }
  const middle = upTo(
    joints.filter(({ side }) => side === undefined),
    "head",
  );
  const hips = Math.max(
    0,
    middle.findLastIndex(({ name }) => /hip|pelvis/i.test(name)),
  );
  const neck = middle.findIndex(({ part }) => part === "neck");
  const back = middle.slice(hips + 1, neck < 0 ? -1 : neck);
  const spread = back.length > 3 ? [back[0], back[back.length >> 1], back[back.length - 1]] : back;
  label(spread, ["Spine", "Spine1", "Spine2"]);
  for (const [name, joint] of Object.entries({ Hips: middle[hips], Neck: middle[neck], Head: middle.at(-1) }))
    if (joint) names[joint.index] = name;
  return { names, positions: pose.positions };
}
