import type { LimbKind, Side } from "./humanoid-rig.js";

/** What a joint's name says about it. */
export interface NameMeaning {
  readonly side: Side | undefined;
  readonly part: "hand" | "foot" | "toes" | "head" | "neck" | undefined;
  /** The limb that it is one of the two long bones of, and which one. "LeftLeg" may be either. */
  readonly limb: LimbKind | undefined;
  readonly bone: "upper" | "lower" | undefined;
  /** A twist bone, IK handle, end marker or the like, which is no link of a limb. */
  readonly isHelper: boolean;
}

const PARTS = [
  ["hand", /^(hand|wrist)$/],
  ["foot", /^(foot|ankle|talocrural)$/],
  ["head", /^(head|skull)$/],
  ["neck", /^(lower|upper)?neck$/],
  ["toes", /^(toes?|toebase|ball)$/],
] as const;

/** Matched against the words, with spaces between. */
const BONES = [
  ["arm", "lower", /\b((fore|lo|low|lower) ?arm|arm (low|lower)|elbow|radius)\b/],
  ["arm", "upper", /\b((up|upper) ?arm|arm (up|upper)|humerus)\b/],
  ["leg", "lower", /\b((lo|low|lower) ?leg|leg (low|lower)|shin|calf|knee|tibia)\b/],
  ["leg", "upper", /\b((up|upper) ?leg|leg (up|upper)|thigh|femur)\b/],
  ["arm", undefined, /\barm\b/],
  ["leg", undefined, /\bleg\b/],
] as const;

const HELPER =
  /^(twist|roll|ik|pole|target|goal|ctrl|ctl|control|mch|helper|share|pivot|socket|slot|end|nub|site|top|tip|steps?|footsteps|thumb|index|middle|ring|pinky|little|finger)$/;

/** Names such as "lfoot" and "righthand", which have no case or mark between the side and the part. */
const JOINED_SIDE =
  /^(left|right|[lr](?=hand|wrist|foot|ankle|toe|femur|tibia|humerus|radius|clavicle|hip|knee|thigh|shin|elbow))(.+)$/;
/** As three.js makes of "hand.l". */
const TRAILING_SIDE = /^(hand|wrist|foot|ankle|toes?|ball|thigh|shin|calf|(?:upper|lower|fore)(?:arm|leg))([lr])$/;

/** Limb bones that some rigs split in two, as `lowerleg01` and `lowerleg02`. */
const SPLIT_BONE = /(upper|lower|fore)[_ ]?(leg|arm)|thigh|shin|calf/i;

export function readJointName(name: string, parentName = ""): NameMeaning {
  const letters = (text: string): string => text.replace(/[^a-z]/gi, "");
  const words = name
    .replace(/^.*[:|]/s, "")
    .replace(/(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])/g, " ")
    .toLowerCase()
    .split(/[^a-z]+/)
    .flatMap((word) => (JOINED_SIDE.exec(word) ?? TRAILING_SIDE.exec(word))?.slice(1) ?? [word]);
  const has = (pattern: RegExp): boolean => words.some((word) => pattern.test(word));
  const isLeft = has(/^(l|left)$/);
  const isRight = has(/^(r|right)$/);
  const text = words.join(" ");
  const [limb, bone] = BONES.find(([, , pattern]) => pattern.test(text)) ?? [];
  return {
    side: isLeft === isRight ? undefined : isLeft ? "left" : "right",
    // Rigify counts the head as the last of the spine.
    part: /spine[._]?006$/.test(name) ? "head" : PARTS.find(([, pattern]) => has(pattern))?.[0],
    limb,
    bone,
    isHelper: has(HELPER) || (SPLIT_BONE.test(name) && letters(name) === letters(parentName)),
  };
}
