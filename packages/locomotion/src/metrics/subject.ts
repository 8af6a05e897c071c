import { type Motion, resampleMotion, type Skeleton } from "@ai4anim/animation";
import { SIDES } from "@ai4anim/animation/internal";
import type { CreatureDescription } from "@ai4anim/controller";
import { type Anatomy, between, clamp, flat, type Pose, type Vec3, v3, vec3, yawOf } from "@ai4anim/math";
import type { Performer } from "@ai4anim/retarget";

/** Figures are taken at this many frames a second, and on legs of this many metres, so that any two motions compare. */
export const RATE = 30;
export const HUMAN_LEG = 0.865;

/** What the figures need to know of a body. */
export interface Walker extends Pick<Anatomy, "legs" | "arms" | "look" | "root" | "legLength"> {
  /** A pose whose feet are flat on the floor. */
  readonly standing: Pose;
  /** The speeds of the hips that count as walking, and from which on as running, on legs of human length. */
  readonly walking: readonly [number, number];
  readonly running: number;
}

const HUMAN_GAITS = { walking: [0.5, 1.7], running: 2.3 } as const;

/** For a model's own skeleton. */
export function walkerOf({
  skeleton,
  anatomy,
  creature,
}: {
  skeleton: Skeleton;
  anatomy: Anatomy;
  creature?: CreatureDescription;
}): Walker {
  if (!creature) return { ...anatomy, standing: skeleton.rest, ...HUMAN_GAITS };
  const [walk, run] = [creature.walkSpeed, creature.runSpeed].map((speed) => (speed * HUMAN_LEG) / anatomy.legLength);
  return {
    ...anatomy,
    standing: skeleton.rest,
    walking: [0.4 * walk, 1.25 * walk],
    running: Math.max(1.25 * walk, 0.7 * run),
  };
}

export function walkerOfHumanoid({ rig, legLength }: Pick<Performer, "rig" | "legLength">, standing: Pose): Walker {
  return {
    legs: SIDES.map((side) => ({
      chain: [rig[`${side}UpperLeg`], rig[`${side}LowerLeg`], rig[`${side}Foot`]],
      soles: [rig[`${side}Foot`], rig[`${side}Toes`] ?? []].flat(),
    })),
    arms: SIDES.map((side) => ({
      chain: [rig[`${side}UpperArm`], rig[`${side}LowerArm`], rig[`${side}Hand`] ?? []].flat(),
    })),
    look: [rig.head ?? []].flat(),
    root: {
      center: [rig.hips],
      across: [
        [rig.leftUpperLeg, rig.rightUpperLeg],
        [rig.leftUpperArm, rig.rightUpperArm],
      ],
    },
    legLength,
    standing,
    ...HUMAN_GAITS,
  };
}

/** A clip at the standard rate and size. */
export class Subject {
  readonly motion: Motion;
  readonly soles: readonly number[];
  readonly hips: number;
  /** From the clip's lengths to those on human legs. */
  readonly scale: number;

  constructor(
    clip: Motion,
    readonly walker: Walker,
  ) {
    this.motion = clip.framerate === RATE ? clip : resampleMotion(clip, RATE);
    this.scale = HUMAN_LEG / walker.legLength;
    this.soles = walker.legs.flatMap(({ soles }) => soles);
    [this.hips] = walker.root.center;
  }

  position(frame: number, joint: number): Vec3 {
    const { positions, hierarchy, frameCount } = this.motion;
    const at = 3 * (clamp(frame, 0, frameCount - 1) * hierarchy.count + joint);
    return [this.scale * positions[at], this.scale * positions[at + 1], this.scale * positions[at + 2]];
  }

  /** How far a sole is above where it is when planted. */
  clearance(frame: number, sole: number): number {
    return this.position(frame, sole)[1] - this.scale * this.walker.standing.positions[3 * sole + 1];
  }

  /** A joint's speed over the ground since the frame before. */
  groundSpeed(frame: number, joint: number): number {
    return RATE * vec3.length(flat(between(this.position(frame - 1, joint), this.position(frame, joint))));
  }

  /** The hips' mean velocity over the ground, in a span of seconds around a time that is cut to the clip. */
  velocity(time: number, span = 0.5): Vec3 {
    const [from, to] = [time - span / 2, time + span / 2].map((at) => this.motion.frameAt(at));
    const travel = flat(between(this.position(from, this.hips), this.position(to, this.hips)));
    return vec3.scale(v3(), travel, RATE / Math.max(1, to - from)) as Vec3;
  }

  /** The mean heading over a span, as a unit vector: across these (left, right) pairs, by default the root's. */
  facing(time: number, span = 0.5, pairs: Anatomy["root"]["across"] = this.walker.root.across): Vec3 {
    const left = v3();
    for (let frame = this.motion.frameAt(time - span / 2); frame <= this.motion.frameAt(time + span / 2); frame++)
      for (const pair of pairs)
        vec3.add(left, left, between(this.position(frame, pair[1]), this.position(frame, pair[0])));
    return vec3.normalize(left, [-left[2], 0, left[0]]) as Vec3;
  }

  pelvisYaw(frame: number): number {
    return yawOf(this.facing(frame / RATE, 0.25, this.walker.root.across.slice(0, 1)));
  }
}
