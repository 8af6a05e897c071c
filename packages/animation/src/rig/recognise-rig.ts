import { boneVector, InputError, indices, type Pose, vec3 } from "@ai4anim/math";
import type { Hierarchy } from "../hierarchy.js";
import type { Motion } from "../motion.js";
import { findShapeFault } from "./check-shape.js";
import { anatomicalHierarchy, isDeformBone } from "./deform-hierarchy.js";
import { findEndsByShape } from "./ends-by-shape.js";
import { type HumanoidRig, type HumanoidRole, SIDES } from "./humanoid-rig.js";
import { type NameMeaning, readJointName } from "./joint-names.js";
import type { RigFile } from "./rig-file.js";

type Roles = Partial<Record<HumanoidRole, number>>;

/** From these, all other roles are found. */
const ENDS = ["head", "leftHand", "rightHand", "leftFoot", "rightFoot"] as const;

/** Settings for {@link recogniseRig}. */
export interface RecogniseOptions {
  /** Finds the head, hands and feet by shape where names fail. Default false, since left and right are then a guess. */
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
 * Finds which joint is which. Names are trusted only for the head, hands and feet and their sides, because rigs
 * disagree on the rest ("Shoulder" is a collarbone in one and an upper arm in the next). The other roles come from
 * the tree and its bone lengths, and the result must move like a body on two legs. Throws if it does not.
 */
export function recogniseRig(motion: Motion, override: RigFile = {}, options: RecogniseOptions = {}): HumanoidRig {
  const skeleton = { hierarchy: motion.hierarchy, rest: motion.frame(0) };
  const hierarchy = anatomicalHierarchy(skeleton);
  const roles: Roles = {};
  for (const [role, name] of Object.entries(override.joints ?? {}))
    if (name !== "") roles[role as HumanoidRole] = hierarchy.indexOf(name);
  const missing = (): HumanoidRole[] => ENDS.filter((role) => roles[role] === undefined);
  const fail = (cause: string): RigError =>
    new RigError(cause, Object.fromEntries(ENDS.map((role) => [role, hierarchy.names[roles[role] ?? -1] ?? ""])));
  const search = new RigSearch(hierarchy, skeleton.rest, roles, fail);
  search.findEndsByName();
  if (options.byShape && missing().length > 0) {
    const shaped: Roles = findEndsByShape({ ...skeleton, hierarchy });
    for (const role of missing()) roles[role] = shaped[role];
  }
  if (missing().length > 0) throw fail(`no joint is found for ${missing().join(", ")}`);
  const rig = search.run();
  const fault = findShapeFault(motion, rig);
  if (fault) throw fail(fault);
  return rig;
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

class RigSearch {
  private readonly meanings: NameMeaning[];
  /** Bones shorter than this only carry a rotation. */
  private readonly negligible: number;

  constructor(
    private readonly hierarchy: Hierarchy,
    private readonly pose: Pose,
    private readonly roles: Roles,
    private readonly fail: (cause: string) => Error,
  ) {
    this.meanings = hierarchy.names.map((name, joint) =>
      readJointName(name, hierarchy.names[hierarchy.parents[joint]]),
    );
    const lengths = hierarchy.parents.map((parent, joint) => (parent < 0 ? 0 : this.distance(parent, joint)));
    this.negligible = 0.05 * lengths.sort((a, b) => a - b)[Math.floor(0.75 * lengths.length)];
  }

  /** The ends must be known. */
  run(): HumanoidRig {
    const { roles } = this;
    const [feet, hands] = (["Foot", "Hand"] as const).map((part) =>
      SIDES.map((side) => roles[`${side}${part}`] as number),
    );
    const head = roles.head as number;
    const pelvis = this.fork(feet[0], feet[1]);
    const armFork = this.fork(hands[0], hands[1]);
    for (const [i, side] of SIDES.entries()) {
      this.assignLimb(feet[i], pelvis, [`${side}LowerLeg`, `${side}UpperLeg`]);
      const upperArm = this.assignLimb(hands[i], armFork, [`${side}LowerArm`, `${side}UpperArm`]);
      roles[`${side}Shoulder`] ??= this.linkAbove(upperArm, armFork);
      roles[`${side}Toes`] ??= this.findToes(feet[i]);
    }
    roles.hips ??= pelvis;
    // 3ds Max's Biped hangs the collarbones from the neck.
    roles.upperChest ??=
      this.meanings[armFork].part === "neck" ? Math.max(0, this.hierarchy.parents[armFork]) : armFork;
    const spine = this.below(this.fork(roles.hips, roles.upperChest), roles.upperChest).slice(0, -1);
    roles.spine ??= spine[0];
    roles.chest ??= spine[Math.ceil(spine.length / 2)];
    roles.neck ??= this.below(this.fork(roles.upperChest, head), head).slice(0, -1).at(0);
    return Object.fromEntries(Object.entries(roles).filter(([, joint]) => joint !== undefined)) as HumanoidRig;
  }

  findEndsByName(): void {
    const { hierarchy, meanings } = this;
    const deforming = hierarchy.parentFirst.filter((joint) => isDeformBone(hierarchy.names[joint]));
    for (const role of ENDS) {
      const { side, part } = readJointName(role);
      // IK handles and props carry the same names, but hang near the root and not at the end of a limb.
      const fits = (joint: number): boolean =>
        meanings[joint].part === part &&
        meanings[joint].side === side &&
        !meanings[joint].isHelper &&
        hierarchy.ancestorsOf(joint).length >= (side ? 3 : 1);
      this.roles[role] ??= deforming.find(fits) ?? hierarchy.parentFirst.find(fits);
    }
  }

  /** Gives the roles to the links above `end`, and returns the topmost. */
  private assignLimb(end: number, fork: number, upwards: HumanoidRole[]): number {
    let joint = end;
    for (const role of upwards) {
      const link = this.roles[role] ?? this.linkAbove(joint, fork);
      if (link === undefined)
        throw this.fail(`the limb that ends in "${this.hierarchy.names[end]}" has too few joints`);
      this.roles[role] = link;
      joint = link;
    }
    return joint;
  }

  private linkAbove(joint: number, fork: number): number | undefined {
    return this.below(fork, joint).findLast(
      (above) => !this.meanings[above].isHelper && this.distance(above, joint) > this.negligible,
    );
  }

  /** The first joint below the foot that lies a good part of the way to its far end. */
  private findToes(foot: number): number | undefined {
    const below = this.hierarchy.parentFirst.filter((joint) => this.hierarchy.ancestorsOf(joint).includes(foot));
    const reach = Math.max(this.negligible, ...below.map((joint) => 0.55 * this.distance(foot, joint)));
    return below.find((joint) => this.distance(foot, joint) > reach);
  }

  /** The lowest joint that both hang from. */
  private fork(a: number, b: number): number {
    const above = [a, ...this.hierarchy.ancestorsOf(a)];
    const shared = [b, ...this.hierarchy.ancestorsOf(b)].find((joint) => above.includes(joint));
    if (shared === undefined)
      throw this.fail(`"${this.hierarchy.names[a]}" and "${this.hierarchy.names[b]}" are not connected`);
    return shared;
  }

  /** The joints under `top`, down to and with `end`. */
  private below(top: number, end: number): number[] {
    const path = [end, ...this.hierarchy.ancestorsOf(end)];
    return indices(Math.max(0, path.indexOf(top)))
      .map((i) => path[i])
      .reverse();
  }

  private distance(a: number, b: number): number {
    return vec3.length(boneVector(this.pose, a, b));
  }
}
