import { type Anatomy, branchOf, clamp, type Pose, q4, quat, quatAt, setQuatAt } from "@ai4anim/math";
import { blendRotation } from "../frame.js";
import type { Carriage } from "../model/description.js";

const SHARED_SINKING = 1.5;

/** The joints that a carriage holds: all but the legs, each after its parent. */
export function carriedJoints(parents: readonly number[], { legs }: Anatomy): number[] {
  const inLegs = legs.flatMap(({ chain }) => branchOf(parents, chain[0]));
  return [...parents.keys()].filter((joint) => !inLegs.includes(joint));
}

/**
 * Lays styles' carriages over a pose of the default style: each joint keeps a share of its movement about the default
 * style's mean, and that is moved to the style's own mean. So a style shows in gaits that its clips do not have.
 */
export class Carriages {
  private readonly joints: readonly number[];
  private readonly usual: Float32Array;
  /** For each style and joint, the turn from the default style's mean to its own, in the parent's space. */
  private readonly turns: readonly Float32Array[];
  private readonly locals: Float32Array;
  private readonly turn = q4();
  private readonly rotation = q4();

  /** The first of `carriages` is the default style's. Those from `learnt` on are unknown to the network. */
  constructor(
    private readonly parents: readonly number[],
    anatomy: Anatomy,
    private readonly carriages: readonly Carriage[],
    private readonly learnt: number,
  ) {
    this.joints = carriedJoints(parents, anatomy);
    this.usual = Float32Array.from(carriages[0].rotations);
    this.locals = this.usual.slice();
    this.turns = carriages.map(({ rotations }) => {
      const turns = this.usual.slice();
      for (const joint of this.joints) {
        const turn = quat.multiply(q4(), quatAt(rotations, joint), quat.conjugate(q4(), quatAt(this.usual, joint)));
        setQuatAt(turns, joint, quat.scale(turn, turn, turn[3] < 0 ? -1 : 1));
      }
      return turns;
    });
  }

  /** Changes the rotations and the pelvis's height. `borrowed` is the share of the pose that lacks its learnt styles. */
  apply({ positions, rotations }: Pose, weights: Float64Array, borrowed: number): void {
    if (weights[0] === 1) return;
    const { parents, joints, locals, usual, carriages, turns, turn, rotation, learnt } = this;
    let learntWeight = 0;
    for (let style = 1; style < learnt; style++) learntWeight += weights[style];
    const lacking = learntWeight > 0 ? clamp(borrowed / learntWeight) : 0;
    // A run is lower than a walk already, and a low style need not sink by both.
    const sunk = SHARED_SINKING * Math.max(0, carriages[0].height - positions[1]);
    for (let style = 1; style < weights.length; style++) {
      const rise = carriages[style].height - carriages[0].height;
      positions[1] +=
        weights[style] * (style < learnt ? lacking : 1) * (rise < 0 ? rise * (1 - sunk / (sunk - rise)) : rise);
    }

    for (let i = 0; i < joints.length; i++) {
      const joint = joints[i];
      quatAt(rotations, joint, rotation);
      if (joint > 0) quat.multiply(rotation, quat.conjugate(turn, quatAt(rotations, parents[joint], turn)), rotation);
      setQuatAt(locals, joint, rotation);
    }
    for (let i = 0; i < joints.length; i++) {
      const joint = joints[i];
      let held = 0;
      quat.identity(turn);
      for (let style = 1; style < weights.length; style++) {
        if (weights[style] === 0) continue;
        const weight = weights[style] * (style < learnt ? lacking : 1);
        held += weight * (1 - carriages[style].freedom[joint]);
        for (let k = 0; k < 4; k++) turn[k] += weight * turns[style][4 * joint + k];
        turn[3] -= weight;
      }
      blendRotation(locals, locals, usual, joint, held);
      quat.multiply(rotation, quat.normalize(turn, turn), quatAt(locals, joint, rotation));
      if (joint > 0) quat.multiply(rotation, quatAt(rotations, parents[joint], turn), rotation);
      setQuatAt(rotations, joint, rotation);
    }
  }
}
