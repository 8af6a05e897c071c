import type { Hierarchy, Skeleton } from "@ai4anim/animation";
import {
  compose,
  copyPose,
  inverted,
  localOffset,
  type Pose,
  type Quat,
  q4,
  quat,
  quatAt,
  type ReadonlyVec3,
  setQuatAt,
  setVec3At,
  type Vec3,
  v3,
  vec3,
  vec3At,
} from "@ai4anim/math";

/** A joint turns from the target's stance by its source joint's world rotation times `offset`. */
export interface Link {
  readonly source: number;
  readonly offset: Quat;
}

/** A share of the way from one linked joint's turn to another's. */
export interface Blend {
  readonly from: number;
  readonly to: number;
  readonly share: number;
}

export interface TransferPlan {
  readonly target: Skeleton;
  readonly anatomy: Hierarchy;
  readonly stance: Pose;
  /** By target joint. */
  readonly links: ReadonlyMap<number, Link>;
  /** The linked joint that is placed, and that the others hang from. */
  readonly root: number;
  /** Joints above it that are part of the body, and move with it. Whatever else is not below a linked joint stays at rest. */
  readonly carried: readonly number[];
  /** For unlinked joints. The rest follow their parents. */
  readonly blends: ReadonlyMap<number, Blend>;
  /** If given, linked joints also take their sources' positions, times this. */
  readonly positionScale?: number;
}

interface Step {
  readonly joint: number;
  /** The joint that it is placed from, and its place in that one's space. */
  readonly anchor: number;
  readonly offset: Vec3;
  /** The source's joint that it is linked to, or -1. */
  readonly source: number;
  readonly blend: Blend | undefined;
  /** What follows the rotation of its source, its blend or its anchor. */
  readonly rotation: Quat;
}

/** Copies rotations onto a skeleton, and places its joints by its own bones. */
export class Transfer {
  /** Each joint that moves, after the one that it is placed from. */
  private readonly steps: Step[];
  private readonly scratch = { turn: q4(), other: q4(), position: v3(), offset: v3() };

  constructor(private readonly plan: TransferPlan) {
    const { anatomy, root, carried, links, blends, stance } = plan;
    const anchors = new Map([root, ...carried].map((joint) => [joint, root]));
    for (const joint of anatomy.parentFirst) {
      const parent = anatomy.parents[joint];
      if (!anchors.has(joint) && (anchors.has(parent) || links.has(joint)))
        anchors.set(joint, parent < 0 ? root : parent);
    }
    this.steps = Array.from(anchors, ([joint, anchor]) => {
      const [link, blend, own] = [links.get(joint), blends.get(joint), quatAt(stance.rotations, joint)];
      const rotation = blend && !link ? own : compose(link?.offset ?? inverted(quatAt(stance.rotations, anchor)), own);
      return { joint, anchor, offset: localOffset(stance, anchor, joint), source: link?.source ?? -1, blend, rotation };
    });
  }

  /** How a linked joint is turned from the stance. */
  turnOf(source: Pose, joint: number, out: Quat = q4()): Quat {
    const link = this.plan.links.get(joint) as Link;
    return quat.multiply(out, quatAt(source.rotations, link.source, out), link.offset) as Quat;
  }

  apply(out: Pose, source: Pose, rootPosition: ReadonlyVec3): void {
    const { target, root, positionScale } = this.plan;
    const { turn, other, position, offset } = this.scratch;
    copyPose(out, target.rest);
    for (const step of this.steps) {
      const { joint, anchor, blend } = step;
      if (step.source >= 0) quatAt(source.rotations, step.source, turn);
      else if (blend)
        quat.slerp(turn, this.turnOf(source, blend.from, turn), this.turnOf(source, blend.to, other), blend.share);
      else quatAt(out.rotations, anchor, turn);
      setQuatAt(out.rotations, joint, quat.normalize(turn, quat.multiply(turn, turn, step.rotation)));

      if (joint === root) vec3.copy(position, rootPosition);
      else if (positionScale !== undefined && step.source >= 0)
        vec3.scale(position, vec3At(source.positions, step.source, position), positionScale);
      else {
        vec3.transformQuat(offset, step.offset, quatAt(out.rotations, anchor, other));
        vec3.add(position, vec3At(out.positions, anchor, position), offset);
      }
      setVec3At(out.positions, joint, position);
    }
  }

  /** Moves all that `apply` has placed straight down. */
  lower(pose: Pose, distance: number): void {
    for (const { joint } of this.steps) pose.positions[3 * joint + 1] -= distance;
  }
}
