import type { Hierarchy } from "@ai4anim/animation";
import {
  approachWeight,
  between,
  branchOf,
  clamp,
  compose,
  DEGREE,
  FORWARD,
  LEFT,
  lerp,
  type Pose,
  quatAt,
  quatFromAngleAxis,
  quatFromYaw,
  type ReadonlyVec3,
  rotated,
  turnBranch,
  turnedByYaw,
  unit,
  type Vec3,
  vec3At,
  wrapAngle,
  yawOf,
} from "@ai4anim/math";

/** The share of a look that each joint takes. */
const LOOKING: readonly (readonly [name: string, share: number])[] = [
  ["Spine2", 0.2],
  ["Neck", 0.35],
  ["Head", 0.45],
];
const [MOST_YAW, MOST_PITCH] = [80 * DEGREE, 45 * DEGREE];
/** Further round than this, a target is behind the character, who looks ahead again. */
const OUT_OF_SIGHT = 140 * DEGREE;
/** Per second. */
const [LOOK_RATE, REST_RATE] = [7, 2.5];
/** A look or a rest with less weight than this is left out. */
const UNSEEN = 1e-3;

/** Looks at things, and keeps a standing character alive: the network's own stance is all but frozen. */
export class UpperBody {
  private readonly joints: { joint: number; branch: readonly number[]; share: number }[];
  private readonly look = { yaw: 0, pitch: 0, weight: 0 };
  /** 1 when standing. */
  private rest = 0;

  /** Characters with other values of `time` breathe out of step. */
  constructor(
    hierarchy: Hierarchy,
    private time: number,
  ) {
    this.joints = LOOKING.filter(([name]) => hierarchy.has(name)).map(([name, share]) => {
      const joint = hierarchy.indexOf(name);
      return { joint, branch: branchOf(hierarchy.parents, joint), share };
    });
  }

  /** Breathes and glances about. Returns how far the weight shifts, in metres, if it does. */
  idle(pose: Pose, heading: number, isStanding: boolean, dt: number): Vec3 | undefined {
    this.time += dt;
    this.rest = lerp(this.rest, Number(isStanding), approachWeight(dt, REST_RATE));
    if (this.rest < UNSEEN) return undefined;
    // The periods have no common multiple, so nothing is seen to repeat.
    const wave = (seconds: number): number => this.rest * Math.sin((2 * Math.PI * this.time) / seconds);
    const [chest, head] = [this.joints.at(0), this.joints.at(-1)];
    if (chest && head) {
      this.turn(pose, chest.branch, heading, 1.2 * DEGREE * wave(10.3), 0.9 * DEGREE * wave(3.9));
      this.turn(pose, head.branch, heading, 4 * DEGREE * wave(13.7) * wave(5.9), 1.5 * DEGREE * wave(8.3));
    }
    return turnedByYaw([0.008 * wave(7.1) + 0.006 * wave(17.9), 0, 0.004 * wave(11.3)], heading);
  }

  lookAt(pose: Pose, heading: number, target: ReadonlyVec3 | undefined, dt: number): void {
    const { look } = this;
    const head = this.joints.at(-1)?.joint;
    if (head === undefined || (!target && look.weight < UNSEEN)) return;
    const anglesOf = (direction: ReadonlyVec3): [yaw: number, pitch: number] => [
      wrapAngle(yawOf(direction) - heading),
      Math.asin(clamp(unit(direction)[1], -1, 1)),
    ];
    const [yaw, pitch] = target ? anglesOf(between(vec3At(pose.positions, head), target)) : [Number.NaN, 0];
    const isSeen = Math.abs(yaw) < OUT_OF_SIGHT && Number.isFinite(pitch);
    const weight = approachWeight(dt, LOOK_RATE);
    look.weight = lerp(look.weight, Number(isSeen), weight);
    if (isSeen) look.yaw = lerp(look.yaw, clamp(yaw, -MOST_YAW, MOST_YAW), weight);
    if (isSeen) look.pitch = lerp(look.pitch, clamp(pitch, -MOST_PITCH, MOST_PITCH), weight);
    if (look.weight < UNSEEN) return;

    const gaze = (): [number, number] => anglesOf(rotated(FORWARD, quatAt(pose.rotations, head)));
    const [turn, raise] = [look.yaw - gaze()[0], look.pitch - gaze()[1]].map((angle) => angle * look.weight);
    for (const { branch, share } of this.joints)
      this.turn(pose, branch, heading + gaze()[0], share * turn, share * raise);
  }

  /** Raises what faces along `facing`, and then turns it about the vertical. */
  private turn(pose: Pose, branch: readonly number[], facing: number, yaw: number, pitch: number): void {
    turnBranch(pose, branch, compose(quatFromYaw(yaw), quatFromAngleAxis(-pitch, turnedByYaw(LEFT, facing))));
  }
}
