import { type Anatomy, branchOf, DEGREE, q4, turnBranch } from "@ai4anim/math";
import type { ControllerSkeleton } from "../model/description.js";
import { closedShare, type Tuning } from "../model/tuning.js";
import type { Layer, LayerFrame } from "./layer.js";

const MOST_LEAN = 7 * DEGREE;
/** Of each of the two stages that smooth the lean. */
const HALF_LIFE = 0.06;
/** In radians. Less is left out. */
const UNSEEN = 1e-4;

/** Leans the trunk into a start, a stop or a turn. Players ask for sharper ones than the clips show, so the network leans too little. */
export class LeanLayer implements Layer {
  readonly name = "lean";
  /** The last velocity, and the lean after each stage, in world space. */
  readonly state = { vx: 0, vz: 0, roughX: 0, roughZ: 0, x: 0, z: 0, isFresh: true };
  private readonly trunk: readonly number[];
  private readonly turn = q4();

  constructor(
    { hierarchy }: ControllerSkeleton,
    { spine, legs }: Anatomy,
    private readonly tuning: Tuning,
  ) {
    const trunk = spine.length > 0 ? branchOf(hierarchy.parents, spine[0]) : [];
    this.trunk = legs.some(({ chain }) => trunk.includes(chain[0])) ? [] : trunk;
  }

  reset(): void {
    Object.assign(this.state, { roughX: 0, roughZ: 0, x: 0, z: 0, isFresh: true });
  }

  apply({ pose, root, anatomy, dt }: LayerFrame): void {
    const { state, turn } = this;
    const sin = Math.sin(root.yaw);
    const cos = Math.cos(root.yaw);
    const gain = state.isFresh ? 0 : this.tuning.lean / (dt * anatomy.legLength);
    const x = gain * (root.vx - state.vx);
    const z = gain * (root.vz - state.vz);
    const kept = MOST_LEAN / Math.sqrt(MOST_LEAN * MOST_LEAN + x * x + z * z);
    const share = closedShare(dt, HALF_LIFE);
    state.vx = root.vx;
    state.vz = root.vz;
    state.isFresh = false;
    state.roughX += share * (kept * x - state.roughX);
    state.roughZ += share * (kept * z - state.roughZ);
    state.x += share * (state.roughX - state.x);
    state.z += share * (state.roughZ - state.z);
    if (Math.abs(state.x) + Math.abs(state.z) + Math.abs(state.roughX) + Math.abs(state.roughZ) < UNSEEN) {
      state.x = state.z = state.roughX = state.roughZ = 0;
      return;
    }
    if (this.trunk.length === 0) return;
    turn[0] = (cos * state.z + sin * state.x) / 2;
    turn[2] = (sin * state.z - cos * state.x) / 2;
    turn[3] = Math.sqrt(1 - turn[0] * turn[0] - turn[2] * turn[2]);
    turnBranch(pose, this.trunk, turn);
  }
}
