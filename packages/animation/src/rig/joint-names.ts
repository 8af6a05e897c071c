import type { Side } from "./humanoid-rig.js";

/** What a joint's name says about it. */
export interface NameMeaning {
  readonly side: Side | undefined;
  readonly part: "hand" | "foot" | "head" | "neck" | undefined;
  /** A twist bone, IK handle, end marker or the like, which is no link of a limb. */
  readonly isHelper: boolean;
}

const PARTS = [
  ["hand", /^(hand|wrist)$/],
  ["foot", /^(foot|ankle|talocrural)$/],
  ["head", /^(head|skull)$/],
  ["neck", /^(lower|upper)?neck$/],
] as const;

const HELPER =
  /^(twist|roll|ik|pole|target|ctrl|ctl|control|mch|helper|end|nub|site|top|tip|steps?|footsteps|thumb|index|middle|ring|pinky|little|finger)$/;

/** Names such as "lfoot" and "righthand", which have no case or mark between the side and the part. */
const JOINED_SIDE =
  /^(left|right|[lr](?=hand|wrist|foot|ankle|toe|femur|tibia|humerus|radius|clavicle|hip|knee|thigh|shin|elbow))(.+)$/;

/** Limb bones that some rigs split in two, as `lowerleg01` and `lowerleg02`. */
const SPLIT_BONE = /(upper|lower|fore)[_ ]?(leg|arm)|thigh|shin|calf/i;

export function readJointName(name: string, parentName = ""): NameMeaning {
  const letters = (text: string): string => text.replace(/[^a-z]/gi, "");
  const words = name
    .replace(/^.*[:|]/s, "")
    .replace(/(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])/g, " ")
    .toLowerCase()
    .split(/[^a-z]+/)
    .flatMap((word) => JOINED_SIDE.exec(word)?.slice(1) ?? [word]);
  const has = (pattern: RegExp): boolean => words.some((word) => pattern.test(word));
  const isLeft = has(/^(l|left)$/);
  const isRight = has(/^(r|right)$/);
  return {
    side: isLeft === isRight ? undefined : isLeft ? "left" : "right",
    // Rigify counts the head as the last of the spine.
    part: /spine[._]?006$/.test(name) ? "head" : PARTS.find(([, pattern]) => has(pattern))?.[0],
    isHelper: has(HELPER) || (SPLIT_BONE.test(name) && letters(name) === letters(parentName)),
  };
}
