import { type HumanoidRig, LIMBS, type LimbRoles, oppositeOf, type Roles, SIDES } from "./humanoid-rig.js";
import type { JointTree } from "./joint-tree.js";
import { chooseLimbJoints } from "./limb-joints.js";

/** Finds the other roles from the head, hands and feet, which must be known. */
export class RigSearch {
  constructor(
    private readonly tree: JointTree,
    private readonly roles: Roles,
    private readonly fail: (cause: string, limb?: LimbRoles) => Error,
  ) {}

  run(): HumanoidRig {
    const { tree } = this;
    const roles: Roles = this.roles;
    const known = roles as HumanoidRig;
    const pelvis = this.fork(known.leftFoot, known.rightFoot);
    const armFork = this.fork(known.leftHand, known.rightHand);
    for (const limb of LIMBS) this.assignLimb(limb, limb.kind === "leg" ? pelvis : armFork);
    for (const side of SIDES) {
      roles[`${side}Shoulder`] ??= tree.links(armFork, known[`${side}UpperArm`]).at(-1);
      roles[`${side}Toes`] ??= this.findToes(known[`${side}Foot`]);
    }
    roles.hips ??= pelvis;
    // 3ds Max's Biped hangs the collarbones from the neck.
    roles.upperChest ??=
      tree.meanings[armFork].part === "neck" ? Math.max(0, tree.hierarchy.parents[armFork]) : armFork;
    const spine = tree.path(this.fork(roles.hips, roles.upperChest), roles.upperChest).slice(0, -1);
    roles.spine ??= spine[0];
    roles.chest ??= spine[Math.ceil(spine.length / 2)];
    roles.neck ??= tree.path(this.fork(roles.upperChest, known.head), known.head).slice(0, -1).at(0);
    return Object.fromEntries(Object.entries(roles).filter(([, joint]) => joint !== undefined)) as HumanoidRig;
  }

  private assignLimb(limb: LimbRoles, fork: number): void {
    const { tree, roles } = this;
    const chainOf = ({ end }: LimbRoles): number[] => [...tree.links(fork, roles[end] as number), roles[end] as number];
    const joints = chainOf(limb);
    const last = joints.length - 1;
    const name = tree.hierarchy.names[joints[last]];
    const meanings = joints.slice(0, -1).map((joint) => tree.meanings[joint]);
    const elbow = meanings.findIndex(({ bone }) => bone === "lower");
    // Above a forearm, a joint that is only called an arm is the upper one.
    const bones = meanings.map(({ bone, limb: kind }, place) => bone ?? (kind && place < elbow ? "upper" : undefined));
    const fits = (place: number, bone: "upper" | "lower"): boolean => !bones.includes(bone) || bones[place] === bone;

    const middle = roles[limb.middle];
    if (middle !== undefined) {
      const above = tree.links(fork, middle);
      roles[limb.top] ??= this.findTop(above, middle, joints[last]);
    } else if (last >= 2) {
      const given = roles[limb.top];
      const places = chooseLimbJoints(
        tree,
        { kind: limb.kind, joints, others: chainOf(oppositeOf(limb)) },
        [last - 2, last - 1, last],
        ([top, bend, end]) =>
          end === last &&
          fits(bend, "lower") &&
          (joints.includes(given ?? -1) ? joints[top] === given : fits(top, "upper")),
      );
      if (!places)
        throw this.fail(`it is not clear which joints above "${name}" are ${limb.top} and ${limb.middle}`, limb);
      roles[limb.top] ??= joints[places[0]];
      roles[limb.middle] = joints[places[1]];
    }
    if (roles[limb.top] === undefined || roles[limb.middle] === undefined)
      throw this.fail(`the limb that ends in "${name}" has too few joints`, limb);
  }

  /** Of the links above a known elbow or knee: the one so named, or else the one that makes the two bones most alike. */
  private findTop(above: readonly number[], middle: number, end: number): number | undefined {
    const { tree } = this;
    const named = above.findLast((joint) => tree.meanings[joint].bone === "upper");
    const lower = tree.distance(middle, end);
    return named ?? above.findLast((joint) => tree.distance(joint, middle) > 0.7 * lower) ?? above.at(-1);
  }

  /** The joint so named, or else the first that lies a good part of the way to the foot's far end. */
  private findToes(foot: number): number | undefined {
    const { tree } = this;
    const below = tree.below(foot).filter((joint) => tree.distance(foot, joint) > tree.negligible);
    const reach = Math.max(...below.map((joint) => tree.distance(foot, joint)));
    const far = below.filter((joint) => tree.distance(foot, joint) > 0.55 * reach);
    const tip = below.find((joint) => tree.distance(foot, joint) === reach);
    return (
      far.find((joint) => tree.meanings[joint].part === "toes" && !tree.meanings[joint].isHelper) ??
      below.find((joint) => tree.meanings[joint].part === "toes" && !tree.meanings[joint].isHelper) ??
      far.find((joint) => tree.fork(joint, tip as number) === joint)
    );
  }

  private fork(a: number, b: number): number {
    const { names } = this.tree.hierarchy;
    const fork = this.tree.fork(a, b);
    if (fork < 0) throw this.fail(`"${names[a]}" and "${names[b]}" are not connected`);
    return fork;
  }
}
