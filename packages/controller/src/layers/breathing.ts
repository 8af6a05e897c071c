import { type Anatomy, DEGREE, v3, vec3At } from "@ai4anim/math";
import type { LegShape } from "../footwork/foot.js";
import type { ControllerSkeleton } from "../model/description.js";
import { closedShare } from "../model/tuning.js";
import type { Layer, LayerFrame } from "./layer.js";
import { lookBranches, nod } from "./look.js";

const HALF_LIFE = 0.28;
/** With less weight than this it is left out. */
const UNSEEN = 1e-3;
/** In leg lengths: how far the weight shifts to each side, and ahead and back. */
const [SIDEWAYS, AHEAD] = [0.011, 0.005];

/** Keeps a standing creature alive: it breathes, glances about and shifts its weight, while its feet stay. */
export class BreathingLayer implements Layer {
  readonly name = "breathing";
  readonly state = { time: 0, weight: 0 };
  private readonly branches: readonly (readonly number[])[];
  private readonly ankle = v3(0.5);

  /** Creatures that start at another `state.time` breathe out of step. */
  constructor(
    skeleton: ControllerSkeleton,
    anatomy: Anatomy,
    private readonly legs: readonly LegShape[],
  ) {
    this.branches = lookBranches(skeleton, anatomy);
  }

  reset(): void {
    this.state.weight = 0;
  }

  apply({ pose, anatomy, isStanding, dt }: LayerFrame): void {
    const { state, branches, legs, ankle } = this;
    state.time += dt;
    state.weight += closedShare(dt, HALF_LIFE) * ((isStanding ? 1 : 0) - state.weight);
    if (state.weight < UNSEEN) {
      if (!isStanding) state.weight = 0;
      return;
    }
    // The periods, in seconds, have no common multiple, so nothing is seen to repeat.
    const angle = 2 * Math.PI * state.time;
    const turn = state.weight * DEGREE;
    if (branches.length > 0) {
      nod(pose, branches[0], 0, 1.2 * turn * Math.sin(angle / 10.3), 0.9 * turn * Math.sin(angle / 3.9));
      const glance = 5 * turn * Math.sin(angle / 13.7) * Math.sin(angle / 5.9);
      nod(pose, branches[branches.length - 1], 0, glance, 1.5 * turn * Math.sin(angle / 8.3));
    }
    const size = state.weight * anatomy.legLength;
    const x = size * SIDEWAYS * (Math.sin(angle / 7.1) + 0.7 * Math.sin(angle / 17.9));
    const z = size * AHEAD * Math.sin(angle / 11.3);
    // Straight legs could not reach their feet from the side.
    const y = -0.15 * size * SIDEWAYS;
    const { positions } = pose;
    for (let at = 0; at < positions.length; at += 3) {
      positions[at] += x;
      positions[at + 1] += y;
      positions[at + 2] += z;
    }
    for (let leg = 0; leg < legs.length; leg++) {
      vec3At(positions, legs[leg].ankle, ankle);
      ankle[0] -= x;
      ankle[1] -= y;
      ankle[2] -= z;
      legs[leg].ik.solve(pose, ankle);
    }
  }
}
