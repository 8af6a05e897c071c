import { type Motion, RootModule } from "@ai4anim/animation";
import { between, clamp, lerp, type Vec3, v3, vec3 } from "@ai4anim/math";
import { smoothTrack, unwrapAngles } from "@ai4anim/math/internal";
import type { PathPoint } from "../model/path-features.js";
import type { Body } from "./body.js";

/** Gaussian widths in seconds. */
export interface Smoothing {
  readonly position: number;
  readonly heading: number;
}

/** The root that poses are expressed in: it follows the hips closely, so that each step's surge is predicted. */
export const ROOT_SMOOTHING: Smoothing = { position: 2 / 30, heading: 4 / 30 };
/** The path that the network is told: about as smooth as one made from a command. */
export const PATH_SMOOTHING: Smoothing = { position: 5 / 30, heading: 7 / 30 };

/** A clip's smoothed route over the ground. Beyond its ends it goes straight on, since many runs last only a second or two. */
export class RootTrack {
  /** (x, yaw, z) per frame, with the yaw unwrapped. */
  private readonly samples: Float32Array;

  constructor(
    private readonly motion: Motion,
    body: Body,
    smoothing: Smoothing,
  ) {
    const root = new RootModule(motion, body.root);
    const times = motion.frameTimes();
    const yaws = unwrapAngles(times.map((time) => root.yawAt(time)));
    this.samples = smoothTrack(
      times.flatMap((time) => root.positionAt(time)),
      3,
      smoothing.position * motion.framerate,
    );
    for (const [frame, yaw] of smoothTrack(yaws, 1, smoothing.heading * motion.framerate).entries())
      this.samples[3 * frame + 1] = yaw;
  }

  at(time: number): PathPoint & { readonly turnRate: number } {
    const { duration, framerate } = this.motion;
    const inside = clamp(time, 0, duration);
    const [from, to] = [Math.max(0, inside - 1 / framerate), Math.min(duration, inside + 1 / framerate)];
    const [vx, turnRate, vz] = vec3.scale(v3(), between(this.sample(from), this.sample(to)), 1 / (to - from || 1));
    const [x, yaw, z] = this.sample(inside);
    return { position: [x + vx * (time - inside), 0, z + vz * (time - inside)], yaw, velocity: [vx, 0, vz], turnRate };
  }

  private sample(time: number): Vec3 {
    const head = Math.min(time * this.motion.framerate, this.motion.frameCount - 1);
    const value = (i: number): number =>
      lerp(this.samples[3 * Math.floor(head) + i], this.samples[3 * Math.ceil(head) + i], head % 1);
    return [value(0), value(1), value(2)];
  }
}
