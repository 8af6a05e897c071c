import { HUMANOID_ROLES } from "@ai4anim/animation";
import { boneVector, compose, inverted, quatAt, vec3 } from "@ai4anim/math";
import { standInFor } from "./calibration.js";
import { linkFingers, relaxFingers } from "./fingers.js";
import type { Character, Performer } from "./humanoids.js";
import type { Blend, Link, TransferPlan } from "./transfer.js";

/** Joints above the hips that lie nearer to them than this share of the leg are the pelvis, and no marker on the floor. */
const PELVIS_REACH = 0.35;

/** Which of the performer's joints turns each of the character's. */
export function planTransfer(performer: Performer, character: Character): TransferPlan {
  const { rig, corrections, stance, anatomy, skeleton } = character;
  const links = new Map<number, Link>();
  for (const role of HUMANOID_ROLES) {
    const [joint, correction] = [rig[role], corrections[role]];
    if (joint === undefined || !correction || links.has(joint)) continue;
    const source = standInFor(performer, role);
    links.set(joint, {
      source: source.joint,
      offset: compose(source.correction, inverted(compose(quatAt(stance.rotations, joint), correction))),
    });
  }
  const linked = [rig.head, ...anatomy.ancestorsOf(rig.head)].filter((joint) => links.has(joint));
  const blends = new Map<number, Blend>(
    linked.slice(1).flatMap((from, i) => {
      const joints = anatomy.chain(from, linked[i]);
      return joints
        .slice(1, -1)
        .map((joint, place) => [joint, { from, to: linked[i], share: (place + 1) / (joints.length - 1) }] as const);
    }),
  );
  const fingers = linkFingers(performer, character);
  return {
    target: skeleton,
    anatomy,
    stance: relaxFingers(character, (joint) => !fingers.has(joint)),
    links: new Map([...fingers, ...links]),
    root: rig.hips,
    carried: carriedJoints(character),
    blends,
  };
}

/** The joints above the hips that must come along: the pelvis, one that the spine hangs from, and any with skin. */
function carriedJoints({ rig, anatomy, stance, legLength, skinCentres }: Character): number[] {
  const above = anatomy.ancestorsOf(rig.hips);
  const fork = anatomy.ancestorsOf(rig.head).find((joint) => joint === rig.hips || above.includes(joint));
  const isBody = (joint: number): boolean =>
    joint === fork ||
    skinCentres?.[joint] !== undefined ||
    vec3.length(boneVector(stance, joint, rig.hips)) < PELVIS_REACH * legLength;
  return above.slice(0, above.findLastIndex(isBody) + 1);
}
