import type { Skeleton } from "@ai4anim/animation";
import {
  between,
  boneVector,
  compose,
  InputError,
  inverted,
  type Pose,
  type Quat,
  q4,
  quatAt,
  quatFromTo,
  rotated,
  sum,
  v3,
  vec3,
  vec3At,
} from "@ai4anim/math";
import { Retargeter } from "./retargeter.js";
import { type Link, Transfer } from "./transfer.js";

/**
 * For any two skeletons, given which joint is which. Each mapped bone points as its source does, whatever the two rest
 * poses are; they must only face the same way. There is no IK.
 */
export class BoneMapRetargeter extends Retargeter {
  private readonly joints: Transfer;
  private readonly roots: { source: number; target: number };

  /** `bones` gives the target's joint for each of the source's, by name. */
  constructor(source: Skeleton, target: Skeleton, bones: Readonly<Record<string, string>>) {
    const { hierarchy, rest } = target;
    const sources = new Map(
      Object.entries(bones).map(([from, to]) => [hierarchy.indexOf(to), source.hierarchy.indexOf(from)]),
    );
    const sourceOf = (joint: number): number => sources.get(joint) as number;
    const parentOf = (joint: number): number | undefined =>
      hierarchy.ancestorsOf(joint).find((above) => sources.has(above));
    const [root, ...others] = hierarchy.parentFirst.filter((joint) => sources.has(joint));
    if (root === undefined || others.some((joint) => parentOf(joint) === undefined))
      throw new InputError(
        "bad-bone-map",
        "A bone map needs one joint that all its other joints hang from, such as the hips.",
      );
    const ours = (joint: number): vec3 => boneVector(rest, parentOf(joint) as number, joint);
    const theirs = (joint: number): vec3 =>
      boneVector(source.rest, sourceOf(parentOf(joint) as number), sourceOf(joint));
    const lengthOf = (bone: typeof ours): number => sum(others.map((joint) => vec3.length(bone(joint))));
    super(source, target, lengthOf(ours) / lengthOf(theirs) || 1);

    const swings = new Map<number | undefined, Quat>();
    const links = new Map<number, Link>();
    for (const joint of [root, ...others]) {
      const inherited = swings.get(parentOf(joint)) ?? q4();
      const [child, ...siblings] = others.filter((other) => parentOf(other) === joint);
      // A joint that branches cannot point at all its children, and turns as it is.
      const isBone = child !== undefined && siblings.length === 0;
      const swing = isBone ? compose(quatFromTo(rotated(ours(child), inherited), theirs(child)), inherited) : inherited;
      swings.set(joint, swing);
      links.set(joint, {
        source: sourceOf(joint),
        offset: compose(inverted(quatAt(source.rest.rotations, sourceOf(joint))), swing),
      });
    }
    this.roots = { source: sourceOf(root), target: root };
    this.joints = new Transfer({
      target,
      anatomy: hierarchy,
      stance: rest,
      links,
      root,
      carried: [],
      blends: new Map(),
    });
  }

  protected transfer(out: Pose, pose: Pose): void {
    const { source, target } = this.roots;
    const travel = between(vec3At(this.source.rest.positions, source), vec3At(pose.positions, source));
    this.joints.apply(
      out,
      pose,
      vec3.scaleAndAdd(v3(), vec3At(this.target.rest.positions, target), travel, this.scale),
    );
  }
}
