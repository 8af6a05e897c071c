import { sum } from "@ai4anim/math";
import { isDeformBone } from "./deform-hierarchy.js";
import { LIMBS, type LimbRoles, type Roles } from "./humanoid-rig.js";
import type { NameMeaning } from "./joint-names.js";
import { areLimbBones, type JointTree } from "./joint-tree.js";

/** Fills in the head, hands and feet that names tell, and the elbow or knee of a limb whose end is loose or missing. */
export function findEndsByName(tree: JointTree, roles: Roles): void {
  const heads = named(tree, ({ part, side, isHelper }) => part === "head" && !side && !isHelper).filter(
    (joint) => tree.depth(joint) >= 1,
  );
  const wanted = [
    { role: "head" as const, candidates: heads },
    ...LIMBS.map((limb) => ({ role: limb.end, candidates: attachedEnds(tree, limb) })),
  ].map(({ role, candidates }) => ({ role, candidates: roles[role] === undefined ? candidates : [roles[role]] }));
  // Clothes may bring a second armature with the same names. The body is the one that has most of the ends.
  const tie = (a: number, b: number): number => Number(tree.fork(a, b) >= 0) + tree.depth(tree.fork(a, b)) / 1000;
  const nearest = (anchor: number, candidates: readonly number[]): number | undefined =>
    candidates.toSorted((a, b) => tie(anchor, b) - tie(anchor, a))[0];
  const support = (anchor: number): number =>
    sum(
      wanted.map(({ candidates }) =>
        Math.max(0, ...candidates.map((joint) => (joint === anchor ? 1 : tie(anchor, joint)))),
      ),
    );
  const anchors = wanted.findLast(({ candidates }) => candidates.length > 0)?.candidates ?? [];
  const [anchor] = anchors.toSorted((a, b) => Math.round(1000 * (support(b) - support(a))));
  for (const { role, candidates } of wanted) roles[role] = nearest(anchor, candidates);
  for (const limb of LIMBS) joinLooseEnd(tree, roles, limb);
}

/** Deforming bones first, and then the shallowest. */
function named(tree: JointTree, fits: (meaning: NameMeaning) => boolean): number[] {
  const all = tree.shallowFirst(tree.hierarchy.parentFirst.filter((joint) => fits(tree.meanings[joint])));
  const deforming = all.filter((joint) => isDeformBone(tree.hierarchy.names[joint]));
  return deforming.length > 0 ? deforming : all;
}

function namedEnds(tree: JointTree, { side, kind }: LimbRoles): number[] {
  return named(tree, (meaning) => meaning.side === side && meaning.part === (kind === "arm" ? "hand" : "foot"));
}

function hangsFromLimb(tree: JointTree, joint: number, { side, kind }: LimbRoles): boolean {
  return tree.hierarchy
    .ancestorsOf(joint)
    .map((above) => tree.meanings[above])
    .some((meaning) => meaning.side === side && meaning.limb === kind && !meaning.isHelper);
}

/** IK handles and props carry the same names, but hang near the root and not at the end of a limb. */
function attachedEnds(tree: JointTree, limb: LimbRoles): number[] {
  const ends = namedEnds(tree, limb).filter((joint) => !tree.meanings[joint].isHelper);
  const onLimb = ends.filter((joint) => hangsFromLimb(tree, joint, limb));
  if (onLimb.length > 0 || namedMiddle(tree, limb) !== undefined) return onLimb;
  return ends.filter((joint) => tree.depth(joint) >= 3);
}

/** The forearm or shin. A pole target may be called the elbow or knee, but hangs from nothing on that side. */
function namedMiddle(tree: JointTree, limb: LimbRoles): number | undefined {
  const { meanings } = tree;
  const bones = named(tree, ({ side, limb: kind, isHelper }) => side === limb.side && kind === limb.kind && !isHelper);
  const isOnSide = (joint: number): boolean => meanings[tree.hierarchy.parents[joint]]?.side === limb.side;
  return (
    bones.find((joint) => meanings[joint].bone === "lower" && isOnSide(joint)) ??
    bones.find((joint) => !meanings[joint].bone && hangsFromLimb(tree, joint, limb))
  );
}

/** An end that hangs from the root or from IK controls is held to its limb by a constraint that the file has lost. */
function joinLooseEnd(tree: JointTree, roles: Roles, limb: LimbRoles): void {
  const given = roles[limb.end];
  if (given !== undefined && hangsFromLimb(tree, given, limb)) return;
  const middle = roles[limb.middle] ?? namedMiddle(tree, limb);
  const top = middle === undefined ? undefined : tree.links(-1, middle).at(-1);
  if (middle === undefined || top === undefined) return;
  const fits = (joint: number): boolean => areLimbBones(tree.distance(top, middle), tree.distance(middle, joint));
  const ends = namedEnds(tree, limb).filter(fits);
  // The last resort for a foot is the IK goal itself, which then carries its skin. An arm can do without a hand.
  const end =
    given ?? ends.find((joint) => !tree.meanings[joint].isHelper) ?? (limb.kind === "leg" ? ends[0] : undefined);
  roles[limb.middle] = middle;
  roles[limb.end] = end;
}
