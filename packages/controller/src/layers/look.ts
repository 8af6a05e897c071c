import {
  type Anatomy,
  branchOf,
  clamp,
  DEGREE,
  FORWARD,
  type Pose,
  q4,
  quatAt,
  turnBranch,
  unrotated,
  type Vec3,
  v3,
  vec3,
  wrapAngle,
} from "@ai4anim/math";
import { readVector } from "../command.js";
import type { ControllerSkeleton } from "../model/description.js";
import { closedShare } from "../model/tuning.js";
import type { Layer, LayerFrame } from "./layer.js";

const [MOST_YAW, MOST_PITCH] = [80 * DEGREE, 45 * DEGREE];
/** Further round than this, a target is behind the character, who looks ahead again. */
const OUT_OF_SIGHT = 140 * DEGREE;
const HALF_LIFE = 0.1;
/** A look with less weight than this is left out. */
const UNSEEN = 1e-3;

const turn = q4();

/** Raises joints that face along the yaw `facing` by `pitch`, and then turns them about the vertical. */
export function nod(pose: Pose, branch: readonly number[], facing: number, yaw: number, pitch: number): void {
  const sin = Math.sin(pitch / 2);
  const cos = Math.cos(pitch / 2);
  turn[0] = -sin * Math.cos(facing + yaw / 2);
  turn[1] = cos * Math.sin(yaw / 2);
  turn[2] = sin * Math.sin(facing + yaw / 2);
  turn[3] = cos * Math.cos(yaw / 2);
  turnBranch(pose, branch, turn);
}

/** Takes a point from the world's space and units into a tick's. `out` may be `point`. */
export function toRootSpace(out: Vec3, point: Vec3, { root, scale }: LayerFrame): Vec3 {
  const x = point[0] / scale - root.x;
  const z = point[2] / scale - root.z;
  out[0] = Math.cos(root.yaw) * x - Math.sin(root.yaw) * z;
  out[1] = point[1] / scale - root.y;
  out[2] = Math.cos(root.yaw) * z + Math.sin(root.yaw) * x;
  return out;
}

/** The branches of the look chain's joints, but for those that would take a leg along. */
export function lookBranches(skeleton: ControllerSkeleton, anatomy: Anatomy): number[][] {
  return leglessBranches(anatomy.look, skeleton, anatomy);
}

/** The same for the spine. */
export function trunkBranches(skeleton: ControllerSkeleton, anatomy: Anatomy): number[][] {
  return leglessBranches(anatomy.spine, skeleton, anatomy);
}

function leglessBranches(joints: readonly number[], { hierarchy }: ControllerSkeleton, { legs }: Anatomy): number[][] {
  return joints
    .map((joint) => branchOf(hierarchy.parents, joint))
    .filter((branch) => !legs.some(({ chain }) => branch.includes(chain[0])));
}

/** Turns the head to the command's `lookAt`. Each joint of the look chain takes more of the turn than the one before. */
export class LookLayer implements Layer {
  readonly name = "look";
  readonly state = { yaw: 0, pitch: 0, weight: 0 };
  private readonly branches: readonly (readonly number[])[];
  /** Ahead, in the head's own space. */
  private readonly ahead: Vec3;
  private readonly direction = v3(0.5);

  constructor(skeleton: ControllerSkeleton, anatomy: Anatomy) {
    this.branches = lookBranches(skeleton, anatomy);
    this.ahead = unrotated(FORWARD, quatAt(skeleton.rest.rotations, anatomy.look.at(-1) ?? 0));
  }

  reset(): void {
    this.state.yaw = this.state.pitch = this.state.weight = 0;
  }

  apply(frame: LayerFrame): void {
    const { pose, command, dt } = frame;
    const { state, branches, direction } = this;
    if (branches.length === 0 || (!command.lookAt && state.weight < UNSEEN)) return;
    const head = branches[branches.length - 1][0];
    const share = closedShare(dt, HALF_LIFE);
    let isSeen = readVector(direction, command.lookAt);
    if (isSeen) {
      toRootSpace(direction, direction, frame);
      const left = direction[0] - pose.positions[3 * head];
      const up = direction[1] - pose.positions[3 * head + 1];
      const ahead = direction[2] - pose.positions[3 * head + 2];
      const yaw = Math.atan2(left, ahead);
      const pitch = Math.atan2(up, Math.sqrt(left * left + ahead * ahead));
      isSeen = Math.abs(yaw) < OUT_OF_SIGHT && Number.isFinite(pitch);
      if (isSeen) state.yaw += share * (clamp(yaw, -MOST_YAW, MOST_YAW) - state.yaw);
      if (isSeen) state.pitch += share * (clamp(pitch, -MOST_PITCH, MOST_PITCH) - state.pitch);
    }
    state.weight += share * ((isSeen ? 1 : 0) - state.weight);
    if (state.weight < UNSEEN) return;

    vec3.transformQuat(direction, this.ahead, quatAt(pose.rotations, head, turn));
    let gaze = Math.atan2(direction[0], direction[2]);
    const yaw = state.weight * wrapAngle(state.yaw - gaze);
    const pitch = state.weight * (state.pitch - Math.asin(clamp(direction[1], -1, 1)));
    for (let i = 0; i < branches.length; i++) {
      const part = (2 * (i + 1)) / (branches.length * (branches.length + 1));
      nod(pose, branches[i], gaze, part * yaw, part * pitch);
      gaze += part * yaw;
    }
  }
}
