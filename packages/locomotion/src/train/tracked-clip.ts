import type { Motion } from "@ai4anim/animation";
import { rootOfPose } from "@ai4anim/animation/internal";
import type { PathPoint } from "@ai4anim/controller";
import { type Anatomy, clamp, indices, poseView } from "@ai4anim/math";
import { smoothTrack, unwrapAngles } from "@ai4anim/math/internal";
import { findLegPhases } from "./leg-phases.js";

export interface TrainingClip {
  /** The take that it was cut from. */
  readonly source: string;
  readonly motion: Motion;
  /** An index into the model's styles. */
  readonly style: number;
  /** How often it is drawn, relative to the others. */
  readonly weight: number;
  /** Whether it was made from loops. */
  readonly isMade?: boolean;
}

/** The Gaussian width of the root's track, in seconds. It is about as smooth as one made from a command. */
const SMOOTHING = 0.24;

/** A clip with its root's track and its legs' phases. That is all that is stored beside its poses. */
export class TrackedClip implements TrainingClip {
  readonly source: string;
  readonly motion: Motion;
  readonly style: number;
  readonly weight: number;
  readonly isMade: boolean;
  /** (x, yaw, z) per frame, with the yaw unwrapped. */
  private readonly track: Float32Array;
  private readonly phases: readonly Float32Array[];

  constructor(clip: TrainingClip, anatomy: Anatomy) {
    ({ source: this.source, motion: this.motion, style: this.style, weight: this.weight } = clip);
    this.isMade = clip.isMade ?? false;
    const { motion } = this;
    const { count } = motion.hierarchy;
    const roots = indices(motion.frameCount).map((frame) =>
      rootOfPose(poseView(motion, frame * count, count), anatomy.root),
    );
    const yaws = unwrapAngles(roots.map(({ yaw }) => yaw));
    const raw = roots.flatMap(({ position }, frame) => [position[0], yaws[frame], position[2]]);
    // Smoothing once would cut every corner and start, and the network would learn to lag behind its root there.
    const once = smoothTrack(raw, 3, SMOOTHING * motion.framerate);
    const twice = smoothTrack(once, 3, SMOOTHING * motion.framerate);
    this.track = once.map((value, i) => 2 * value - twice[i]);
    this.phases = findLegPhases(motion, anatomy);
  }

  /** Beyond its ends the track goes straight on, since many runs last only a second or two. Returns the rate of turn. */
  rootAt(out: PathPoint, time: number): number {
    const { duration, framerate } = this.motion;
    const inside = clamp(time, 0, duration);
    const from = Math.max(0, inside - 1 / framerate);
    const to = Math.min(duration, inside + 1 / framerate);
    const rate = 1 / (to - from || 1);
    out.vx = rate * (this.sample(this.track, 3, 0, to) - this.sample(this.track, 3, 0, from));
    out.vz = rate * (this.sample(this.track, 3, 2, to) - this.sample(this.track, 3, 2, from));
    out.x = this.sample(this.track, 3, 0, inside) + out.vx * (time - inside);
    out.z = this.sample(this.track, 3, 2, inside) + out.vz * (time - inside);
    out.yaw = this.sample(this.track, 3, 1, inside);
    return rate * (this.sample(this.track, 3, 1, to) - this.sample(this.track, 3, 1, from));
  }

  /** It counts on through all of the leg's steps. */
  phaseAt(leg: number, time: number): number {
    return this.sample(this.phases[leg], 1, 0, clamp(time, 0, this.motion.duration));
  }

  private sample(values: Float32Array, width: number, column: number, time: number): number {
    const head = Math.min(time * this.motion.framerate, this.motion.frameCount - 1);
    const before = values[width * Math.floor(head) + column];
    return before + (head % 1) * (values[width * Math.ceil(head) + column] - before);
  }
}
