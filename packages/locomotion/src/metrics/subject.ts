import {
  type Motion,
  RootModule,
  type RootOptions,
  resampleMotion,
  rootJointsOf,
  type Skeleton,
  transformMotion,
} from "@ai4anim/animation";
import { SIDES } from "@ai4anim/animation/internal";
import type { CreatureDescription } from "@ai4anim/controller";
import { type Anatomy, between, flat, type Vec3, v3, vec3, vec3At } from "@ai4anim/math";
import { describeCharacter, type Performer } from "@ai4anim/retarget";

/** Figures are taken at this many frames a second, and on legs of this many metres, so that any two motions compare. */
export const RATE = 30;
const HUMAN_LEG = 0.865;

/** The joints that figures are taken from. */
export interface Walker {
  readonly legLength: number;
  readonly hips: number;
  readonly head: number;
  /** In pairs, from front to back. */
  readonly legs: readonly { readonly knee: number; readonly soles: readonly number[] }[];
  readonly root: RootOptions;
  /** The speeds of the hips that count as walking, and from which on as running, on legs of human length. */
  readonly walking: readonly [number, number];
  readonly running: number;
}

export function humanWalker({ rig, legLength }: Pick<Performer, "rig" | "legLength">): Walker {
  const legs = SIDES.map((side) => ({
    knee: rig[`${side}LowerLeg`],
    soles: [rig[`${side}Foot`], rig[`${side}Toes`] ?? []].flat(),
  }));
  return {
    legLength,
    legs,
    hips: rig.hips,
    head: rig.head,
    root: rootJointsOf(rig),
    walking: [0.5, 1.7],
    running: 2.3,
  };
}

/** For a model's own skeleton. */
export function walkerOf(model: { skeleton: Skeleton; anatomy: Anatomy; creature?: CreatureDescription }): Walker {
  const { skeleton, anatomy, creature } = model;
  if (!creature) return humanWalker(describeCharacter(skeleton));
  const { legs, legLength, look, root } = anatomy;
  const [[leftShoulder, rightShoulder], [leftHip, rightHip]] = [root.across[0], root.across[root.across.length - 1]];
  const [walk, run] = [creature.walkSpeed, creature.runSpeed].map((speed) => (speed * HUMAN_LEG) / legLength);
  return {
    legLength,
    hips: 0,
    head: look.at(-1) ?? 0,
    legs: legs.map(({ chain, soles }) => ({ knee: chain[1], soles })),
    root: { hip: 0, neck: 0, leftHip, rightHip, leftShoulder, rightShoulder },
    walking: [0.4 * walk, 1.25 * walk],
    running: Math.max(1.25 * walk, 0.7 * run),
  };
}

/** A clip at the standard rate and size. */
export class Subject {
  readonly motion: Motion;
  /** From the clip's lengths to those on human legs. */
  readonly scale: number;
  private readonly root: RootModule;

  constructor(
    clip: Motion,
    readonly walker: Walker,
  ) {
    this.scale = HUMAN_LEG / walker.legLength;
    this.motion = transformMotion(resampleMotion(clip, RATE), { scale: this.scale });
    this.root = new RootModule(this.motion, walker.root);
  }

  position(frame: number, joint: number): Vec3 {
    const { positions, hierarchy, frameCount } = this.motion;
    return vec3At(positions, Math.max(0, Math.min(frame, frameCount - 1)) * hierarchy.count + joint);
  }

  /** The hips' mean velocity over the ground, in a span of seconds around a time that is cut to the clip. */
  velocity(time: number, span = 0.5): Vec3 {
    const [from, to] = [time - span / 2, time + span / 2].map((at) => this.motion.frameAt(at));
    const travel = flat(between(this.position(from, this.walker.hips), this.position(to, this.walker.hips)));
    return vec3.scale(v3(), travel, RATE / Math.max(1, to - from)) as Vec3;
  }

  /** The mean heading over a span, as a unit vector. */
  facing(time: number, span = 0.5): Vec3 {
    const total = v3();
    for (let at = time - span / 2; at <= time + span / 2; at += 1 / RATE) {
      const yaw = this.root.yawAt(at);
      vec3.add(total, total, [Math.sin(yaw), 0, Math.cos(yaw)]);
    }
    return vec3.normalize(total, total) as Vec3;
  }
}
