import { InputError } from "@ai4anim/math";
import type { Motion } from "../motion.js";
import { facesBackwards, findShapeFault, movesOnFourLegs, ON_FOUR_LEGS } from "./check-shape.js";
import { anatomicalHierarchy, withLimbsAttached } from "./deform-hierarchy.js";
import { findEndsByName } from "./ends-by-name.js";
import { findEndsByShape, findHeadByShape, findLimbPointingAt } from "./ends-by-shape.js";
import {
  type HumanoidRig,
  type HumanoidRole,
  LIMBS,
  type LimbRoles,
  oppositeOf,
  type Roles,
  withSidesSwapped,
} from "./humanoid-rig.js";
import { areLimbBones, JointTree } from "./joint-tree.js";
import type { RigFile } from "./rig-file.js";
import { RigSearch } from "./rig-search.js";

/** From these, all other roles are found. */
const ENDS = ["head", "leftHand", "rightHand", "leftFoot", "rightFoot"] as const;

/** Settings for {@link recogniseRig}. */
export interface RecogniseOptions {
  /**
   * Finds the head, hands and feet by shape where names fail. Default false, since left and right are then a guess.
   * An arm with no hand then has its forearm for one, and a body with no head its neck or chest.
   */
  byShape?: boolean;
}

/** A skeleton in which no humanoid is found. */
export class RigError extends InputError {
  constructor(
    readonly reason: string,
    /** For a rig file: the joints that were found, and "" for each that must be filled in. */
    readonly joints: NonNullable<RigFile["joints"]>,
  ) {
    const example = `{"joints": {${ENDS.map((role) => `"${role}": …`).join(", ")}}}`;
    super(
      "unrecognised-skeleton",
      `The skeleton is not recognised as a humanoid: ${reason}. If it is one, name its joints in a rig file: ${example}.`,
    );
  }
}

/**
 * Finds which joint is which. A rig file is believed, and then a VRM's table. Names tell the head, hands and feet and
 * their sides, but rigs disagree on the rest ("Shoulder" is a collarbone in one and an upper arm in the next). So the
 * tree and its bone lengths have a say in the other roles, and the result must move like a body on two legs. Throws if
 * it does not, or if two readings are as likely.
 */
export function recogniseRig(motion: Motion, override: RigFile = {}, options: RecogniseOptions = {}): HumanoidRig {
  const pose = motion.frame(0);
  const tree = new JointTree(anatomicalHierarchy({ hierarchy: motion.hierarchy, rest: pose }), pose);
  const given: Roles = {};
  for (const [role, name] of [motion.hierarchy.roles, override.joints ?? {}].flatMap(Object.entries))
    if (name !== "") given[role as HumanoidRole] = tree.hierarchy.indexOf(name);
  const roles = { ...given };
  const missing = (): HumanoidRole[] => ENDS.filter((role) => roles[role] === undefined);
  const fail = (cause: string, limb?: LimbRoles): RigError => {
    const doubted = LIMBS.filter(({ kind }) => kind === limb?.kind).flatMap(({ top, middle }) => [top, middle]);
    const nameOf = (role: HumanoidRole): string => tree.hierarchy.names[roles[role] ?? -1] ?? "";
    // An animal's legs are in doubt as arms, which is not what its owner needs to hear.
    const guess = findEndsByShape(tree, true);
    const isAnimal = guess.leftHand !== undefined && movesOnFourLegs(motion, guess as HumanoidRig);
    return new RigError(
      isAnimal ? ON_FOUR_LEGS : cause,
      Object.fromEntries([...ENDS, ...doubted].map((role) => [role, nameOf(role)])),
    );
  };

  findEndsByName(tree, roles);
  attachLimbs(tree, roles);
  if (options.byShape && missing().length > 0) completeByShape(tree, roles);
  if (missing().length > 0) throw fail(`no joint is found for ${missing().join(", ")}`);
  for (const limb of LIMBS) {
    const [end, other] = [limb, oppositeOf(limb)].map(({ end: role }) => roles[role] as number);
    if (tree.links(tree.fork(end, other), end).length < 2) roles[limb.middle] ??= findLimbPointingAt(tree, end);
  }
  attachLimbs(tree, roles);
  const rig = new RigSearch(tree, roles, fail).run();
  const fault = findShapeFault(motion, rig, given);
  if (fault) throw fail(fault.cause, fault.limb);
  const isMisnamed = options.byShape && given.leftFoot === undefined && facesBackwards(motion, rig, tree);
  return isMisnamed ? withSidesSwapped(rig) : rig;
}

function attachLimbs(tree: JointTree, roles: Roles): void {
  tree.hierarchy = withLimbsAttached(tree.hierarchy, roles);
}

function completeByShape(tree: JointTree, roles: Roles): void {
  for (const { kind, middle, end } of LIMBS) {
    const joint = roles[middle];
    if (joint === undefined) continue;
    // What a named forearm or shin ends in is its hand or foot, whatever that is called. Fingers are no hand.
    const upper = tree.distance(tree.links(-1, joint).at(-1) ?? joint, joint);
    const tips = tree
      .below(joint)
      .filter((tip) => !tree.meanings[tip].limb && areLimbBones(upper, tree.distance(joint, tip)));
    const firsts = tips.filter((tip) => !tips.includes(tree.hierarchy.parents[tip]));
    roles[end] ??= firsts.length === 1 ? firsts[0] : kind === "arm" ? joint : undefined;
  }
  const lacking = LIMBS.filter(({ end }) => roles[end] === undefined);
  const shaped = lacking.length > 0 ? findEndsByShape(tree) : {};
  for (const { end } of lacking) roles[end] = shaped[end];
  const { leftFoot, rightFoot, leftHand, rightHand } = roles;
  if (leftFoot !== undefined && rightFoot !== undefined && leftHand !== undefined && rightHand !== undefined)
    roles.head ??= findHeadByShape(tree, [leftFoot, rightFoot], [leftHand, rightHand]);
}

/** The rig, or nothing for a skeleton that is no humanoid. */
export function findRig(motion: Motion, options?: RecogniseOptions): HumanoidRig | undefined {
  try {
    return recogniseRig(motion, {}, options);
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
