import type { Hierarchy, Skeleton } from "@ai4anim/animation";
import {
  boneVector,
  compose,
  copyPose,
  type Pose,
  type Quat,
  q4,
  quat,
  quatAt,
  type ReadonlyVec3,
  rotated,
  setQuatAt,
  setVec3At,
  v3,
  vec3,
  vec3At,
} from "@ai4anim/math";

/** A joint turns from the target's stance by its source joint's world rotation times `offset`. */
export interface Link {
  readonly source: number;
  readonly offset: Quat;
}

export interface TransferPlan {
  readonly target: Skeleton;
  readonly anatomy: Hierarchy;
  readonly stance: Pose;
  /** By target joint. */
  readonly links: ReadonlyMap<number, Link>;
  /** The linked joint that is placed, and that the others hang from. */
  readonly root: number;
  /** Joints above it that are part of the body, and move with it. Whatever else is not below it stays at rest. */
  readonly carried: readonly number[];
  /** Unlinked joints that turn by a share of the way from one linked joint to another. The rest follow their parents. */
  readonly blends: ReadonlyMap<number, { readonly from: number; readonly to: number; readonly share: number }>;
}

/** Copies rotations onto a skeleton, and places its joints by its own bones. */
export class Transfer {
  /** Each joint that moves, after the one that it is placed from. */
  private readonly steps: { joint: number; anchor: number }[];

  constructor(private readonly plan: TransferPlan) {
    const { anatomy, root, carried } = plan;
    const moving = new Set([root, ...carried]);
    this.steps = carried.map((joint) => ({ joint, anchor: root }));
    for (const joint of anatomy.parentFirst) {
      if (moving.has(joint) || !moving.has(anatomy.parents[joint])) continue;
      moving.add(joint);
      this.steps.push({ joint, anchor: anatomy.parents[joint] });
    }
  }

  /** How a linked joint is turned from the stance. */
  turnOf(source: Pose, joint: number): Quat {
    const link = this.plan.links.get(joint) as Link;
    return compose(quatAt(source.rotations, link.source), link.offset);
  }

  apply(out: Pose, source: Pose, rootPosition: ReadonlyVec3): void {
    const { target, stance, links, root, blends } = this.plan;
    const turns: Quat[] = [];
    const set = (joint: number, turn: Quat, position: ReadonlyVec3): void => {
      turns[joint] = turn;
      setQuatAt(out.rotations, joint, quat.normalize(q4(), compose(turn, quatAt(stance.rotations, joint))));
      setVec3At(out.positions, joint, position);
    };
    copyPose(out, target.rest);
    set(root, this.turnOf(source, root), rootPosition);
    for (const { joint, anchor } of this.steps) {
      const blend = blends.get(joint);
      const blended =
        blend &&
        (quat.slerp(q4(), this.turnOf(source, blend.from), this.turnOf(source, blend.to), blend.share) as Quat);
      const turn = links.has(joint) ? this.turnOf(source, joint) : (blended ?? turns[anchor]);
      set(
        joint,
        turn,
        vec3.add(v3(), vec3At(out.positions, anchor), rotated(boneVector(stance, anchor, joint), turns[anchor])),
      );
    }
  }
}
