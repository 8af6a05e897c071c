import { LimbIk } from "@ai4anim/ik";
import {
  boneVector,
  branchOf,
  clamp,
  DEGREE,
  FORWARD,
  type Pose,
  q4,
  quat,
  quatAt,
  turnBranch,
  unit,
  unrotated,
  type Vec3,
  v3,
  vec3,
  vec3At,
} from "@ai4anim/math";
import type { Acting } from "../actions/acting.js";
import { readVector, type Vector } from "../command.js";
import type { Model } from "../model/model.js";
import { closedShare } from "../model/tuning.js";
import { createSpring, pull, type Spring } from "../spring.js";
import type { Layer, LayerFrame } from "./layer.js";
import { lookBranches, nod, toRootSpace, trunkBranches } from "./look.js";

const [MOST_YAW, MOST_PITCH] = [100 * DEGREE, 70 * DEGREE];
/** Further round than this, a target is behind the character, who lowers its aim. */
const OUT_OF_SIGHT = 150 * DEGREE;
/** The share of an aim that the chest takes, where the arms are free to take the rest. */
const [CHEST_YAW, CHEST_PITCH] = [0.8, 0.45];
/** In arm lengths: how far ahead of the shoulders the hands meet, and how far each is from the middle. */
const [AIMING_REACH, HAND_GAP] = [0.84, 0.06];
/** In radians per second: of an aim's direction, and of the weights. */
const [TURNING, FADING] = [20, 13];
/** Of a hand on its way to a target that has moved. */
const FOLLOWING_HALF_LIFE = 0.03;
const UNSEEN = 1e-3;

const shoulder = v3(0.5);

interface Hand {
  /** How far it joins the aim, and how far it reaches for its own target, which is in world space. */
  readonly aiming: Spring;
  readonly reaching: Spring;
  readonly target: Vec3;
}

/**
 * Turns the chest to the command's `aimAt`, and takes hands to its `reach`. Arms that an action holds, as round a
 * weapon, turn with the chest. Free arms are raised to point.
 */
export class AimLayer implements Layer {
  readonly name = "aim";
  readonly state: { isActive: boolean; readonly yaw: Spring; readonly pitch: Spring; readonly hands: readonly Hand[] };
  private readonly trunk: readonly (readonly number[])[];
  private readonly head: readonly number[] | undefined;
  private readonly arms: readonly { readonly ik: LimbIk; readonly hand: readonly number[] }[];
  private readonly point = v3(0.5);
  private readonly middle = v3(0.5);
  private readonly goal = v3(0.5);
  private readonly before = q4();
  private readonly turn = q4();

  constructor(
    { skeleton, description: { anatomy } }: Model,
    private readonly acting: Acting,
  ) {
    const { rest } = skeleton;
    const { parents } = skeleton.hierarchy;
    this.trunk = trunkBranches(skeleton, anatomy);
    this.head = lookBranches(skeleton, anatomy).at(-1);
    this.arms = anatomy.arms.slice(0, 2).map(({ chain }) => {
      const bend = unit(vec3.cross(v3(), boneVector(rest, chain[0], chain[1]), FORWARD));
      const hinge = unrotated(bend, quatAt(rest.rotations, chain[1]));
      const ik = new LimbIk({ parents, rest }, chain, { hinge, softness: 0.02 });
      return { ik, hand: branchOf(parents, chain[chain.length - 1]) };
    });
    const hands = this.arms.map(() => ({ aiming: createSpring(), reaching: createSpring(), target: v3(0.5) }));
    this.state = { isActive: false, yaw: createSpring(), pitch: createSpring(), hands };
  }

  reset(): void {
    const { state } = this;
    state.isActive = false;
    for (const spring of [state.yaw, state.pitch, ...state.hands.flatMap(({ aiming, reaching }) => [aiming, reaching])])
      spring.value = spring.rate = 0;
  }

  apply(frame: LayerFrame): void {
    const { state, arms, trunk, point, middle, goal } = this;
    const { pose, command, dt } = frame;
    if (!state.isActive && !command.aimAt && !command.reach) return;
    let isAiming = readVector(point, command.aimAt);
    toRootSpace(point, point, frame);
    vec3.subtract(point, point, this.shoulders(pose));
    const bearing = Math.atan2(point[0], point[2]);
    const rise = Math.atan2(point[1], Math.sqrt(point[0] * point[0] + point[2] * point[2]));
    isAiming &&= Math.abs(bearing) < OUT_OF_SIGHT;
    const yaw = pull(state.yaw, isAiming ? clamp(bearing, -MOST_YAW, MOST_YAW) : 0, isAiming ? TURNING : FADING, dt);
    const pitch = pull(
      state.pitch,
      isAiming ? clamp(rise, -MOST_PITCH, MOST_PITCH) : 0,
      isAiming ? TURNING : FADING,
      dt,
    );
    let free = 0;
    let left = Math.abs(yaw) + Math.abs(pitch);
    for (let arm = 0; arm < arms.length; arm++) {
      const isFree = isAiming && !this.acting.layer.made?.moves(arms[arm].ik.chain[0]);
      free += pull(state.hands[arm].aiming, isFree ? 1 : 0, FADING, dt) / arms.length;
    }
    const chestYaw = trunk.length > 0 ? yaw * (1 - free * (1 - CHEST_YAW)) : 0;
    const chestPitch = trunk.length > 0 ? pitch * (1 - free * (1 - CHEST_PITCH)) : 0;
    for (let i = 0; i < trunk.length; i++)
      nod(pose, trunk[i], (i * chestYaw) / trunk.length, chestYaw / trunk.length, chestPitch / trunk.length);
    if (this.head) nod(pose, this.head, chestYaw, yaw - chestYaw, pitch - chestPitch);
    this.shoulders(pose);
    for (let arm = 0; arm < arms.length; arm++) {
      const { ik, hand } = arms[arm];
      const { aiming, target } = state.hands[arm];
      const reaching = this.follow(
        state.hands[arm],
        arm === 0 ? command.reach?.leftHand : command.reach?.rightHand,
        dt,
      );
      left += aiming.value + reaching;
      if (aiming.value + reaching < UNSEEN) continue;
      const ahead = AIMING_REACH * ik.length;
      const aside = (arm === 0 ? HAND_GAP : -HAND_GAP) * ik.length;
      point[0] = middle[0] + ahead * Math.cos(pitch) * Math.sin(yaw) + aside * Math.cos(yaw);
      point[1] = middle[1] + ahead * Math.sin(pitch);
      point[2] = middle[2] + ahead * Math.cos(pitch) * Math.cos(yaw) - aside * Math.sin(yaw);
      vec3.lerp(goal, vec3At(pose.positions, hand[0], goal), point, aiming.value);
      // A target out of reach is taken at arm's length, so that the arm rises at the same pace.
      vec3.subtract(point, toRootSpace(point, target, frame), vec3At(pose.positions, ik.chain[0], shoulder));
      vec3.scaleAndAdd(point, shoulder, point, Math.min(1, ik.length / (vec3.length(point) || 1)));
      this.reach(pose, arm, vec3.lerp(goal, goal, point, reaching));
    }
    state.isActive = isAiming || left > UNSEEN;
  }

  /** Between the arms, or else the head. */
  private shoulders({ positions }: Pose): Vec3 {
    const { arms, middle } = this;
    const first = arms[0]?.ik.chain[0] ?? this.head?.[0] ?? 0;
    const second = arms[1]?.ik.chain[0] ?? first;
    for (let k = 0; k < 3; k++) middle[k] = (positions[3 * first + k] + positions[3 * second + k]) / 2;
    return middle;
  }

  /** Returns how far the hand reaches. */
  private follow({ reaching, target }: Hand, given: Vector | undefined, dt: number): number {
    const isGiven = readVector(this.point, given);
    if (isGiven)
      vec3.lerp(target, target, this.point, reaching.value < UNSEEN ? 1 : closedShare(dt, FOLLOWING_HALF_LIFE));
    return pull(reaching, isGiven ? 1 : 0, FADING, dt);
  }

  /** The hand turns with its forearm. */
  private reach(pose: Pose, arm: number, target: vec3): void {
    const { before, turn } = this;
    const { ik, hand } = this.arms[arm];
    const forearm = ik.chain[ik.chain.length - 2];
    quat.conjugate(before, quatAt(pose.rotations, forearm, before));
    ik.solve(pose, target);
    turnBranch(pose, hand, quat.multiply(turn, quatAt(pose.rotations, forearm, turn), before));
  }
}
