import { type Motion, RootModule, resampleMotion, rootJointsOf, transformMotion } from "@ai4anim/animation";
import { SIDES } from "@ai4anim/animation/internal";
import { between, flat, type Vec3, v3, vec3, vec3At } from "@ai4anim/math";
import type { Performer } from "@ai4anim/retarget";

/** Figures are taken at this many frames a second, and on legs of this many metres, so that any two motions compare. */
export const RATE = 30;
const HUMAN_LEG = 0.865;

export type Walker = Pick<Performer, "rig" | "legLength">;

/** A clip at the standard rate and size. */
export class Subject {
  readonly motion: Motion;
  /** Ankles and toes. */
  readonly soles: readonly number[];
  private readonly root: RootModule;

  constructor(
    clip: Motion,
    readonly walker: Walker,
  ) {
    const { rig, legLength } = walker;
    this.motion = transformMotion(resampleMotion(clip, RATE), { scale: HUMAN_LEG / legLength });
    this.soles = SIDES.flatMap((side) => [rig[`${side}Foot`], rig[`${side}Toes`] ?? []].flat());
    this.root = new RootModule(this.motion, rootJointsOf(rig));
  }

  position(frame: number, joint: number): Vec3 {
    const { positions, hierarchy, frameCount } = this.motion;
    return vec3At(positions, Math.max(0, Math.min(frame, frameCount - 1)) * hierarchy.count + joint);
  }

  /** The hips' mean velocity over the ground, in a span of seconds around a time that is cut to the clip. */
  velocity(time: number, span = 0.5): Vec3 {
    const [from, to] = [time - span / 2, time + span / 2].map((at) => this.motion.frameAt(at));
    const travel = flat(between(this.position(from, this.walker.rig.hips), this.position(to, this.walker.rig.hips)));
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
