import { indices, quantile, sum } from "@ai4anim/math";
import { type Body, isUpright } from "./body.js";
import {
  directionOf,
  kindOf,
  SITUATION_KINDS,
  type Situation,
  STANDING_SPEED,
  situationOf,
  WALKING_SPEED,
} from "./situation.js";
import type { TrackedClip } from "./tracked-clip.js";
import { unvaried, VariationReader } from "./variation.js";

/** Frames of a direction that a style needs, to have a gait of its own there. */
const ENOUGH_FRAMES = 90;
/** The share of the default style that must go sideways, for that to be more than the middles of pivots. */
const ENOUGH_SIDESTEPS = 0.06;
/** In leg lengths per second. A faster sidestep with a square pelvis is a lunge. */
const FASTEST_SIDESTEP = 0.8;
/** Situations rarer than this many frames get no further boost, or single odd moments would be learnt by heart. */
const RARE_FRAMES = 100;
/** In leg lengths per second. Allowed in any direction, even one that the clips never take. */
const LEAST_TOP_SPEED = 0.6;
/** The share of all rows that the styles other than the default get together, and the most that one gets. */
const [STYLES_SHARE, MOST_STYLE_SHARE] = [0.36, 0.2];
/** How much faster than its clips a style's own gait is played. */
export const STYLE_STRETCH = 1.3;
/** The fastest clips that are played backwards, in leg lengths per second. */
export const FASTEST_REVERSED = 3.2;
/** The share of the forward top speed that skewed clips give the diagonals. */
const DIAGONAL_SHARE = 0.8;

/** What the clips hold much and little of. It needs no labels. */
export class Coverage {
  /** For each clip and frame. */
  readonly kinds: readonly Uint8Array[];
  readonly speeds: readonly Float32Array[];
  /** For each style and direction: the speeds that it has of its own, in leg lengths per second. */
  private readonly ranges: readonly (readonly (readonly [number, number] | undefined)[])[];
  /** For each style and kind of situation. */
  private readonly weights: readonly (readonly number[])[];
  private readonly fastest: readonly number[];
  /** The speed of the default style's sidesteps, in leg lengths per second, or 0 if it has few. */
  readonly sidestepSpeed: number;

  constructor(
    private readonly clips: readonly TrackedClip[],
    private readonly body: Body,
    styleCount: number,
  ) {
    const reader = new VariationReader(body);
    const counts = indices(styleCount).map(() => new Array<number>(SITUATION_KINDS).fill(0));
    const speedsBy = indices(styleCount).map(() => indices(5).map((): number[] => []));
    this.speeds = clips.map(({ motion }) => new Float32Array(motion.frameCount));
    this.kinds = clips.map((clip, i) =>
      Uint8Array.from(clip.motion.frameTimes(), (time, frame) => {
        const situation = situationOf(reader, unvaried(clip, time), body.anatomy.legLength);
        const kind = kindOf(situation);
        this.speeds[i][frame] = situation.speedNow;
        if (situation.speed >= STANDING_SPEED) speedsBy[clip.style][directionOf(situation)].push(situation.speed);
        // Performers drop their style as they stand, so a style's stand is always the default one in its carriage.
        if (clip.style === 0 || situation.speed >= STANDING_SPEED) counts[clip.style][kind]++;
        return kind;
      }),
    );
    this.ranges = speedsBy.map((directions) =>
      directions.map((speeds) =>
        speeds.length < ENOUGH_FRAMES ? undefined : [quantile(speeds, 0.1), STYLE_STRETCH * quantile(speeds, 0.8)],
      ),
    );
    this.fastest = indices(5).map(
      (direction) =>
        quantile(
          speedsBy.flatMap((by) => by[direction]),
          0.99,
        ) || 0,
    );

    const sideways = speedsBy[0][2];
    this.sidestepSpeed =
      sideways.length < ENOUGH_SIDESTEPS * sum(counts[0])
        ? 0
        : Math.min(FASTEST_SIDESTEP, quantile(sideways, 0.8) || 0);

    const styleShare = Math.min(MOST_STYLE_SHARE, STYLES_SHARE / Math.max(1, styleCount - 1));
    this.weights = counts.map((kinds, style) => {
      const weights = kinds.map((count) => (count > 0 ? 1 / Math.sqrt(Math.max(count, RARE_FRAMES)) : 0));
      const share = style === 0 ? 1 - (styleCount - 1) * styleShare : styleShare;
      // A style with only a few seconds gets less than its share.
      const total = Math.max(sum(weights.map((weight, kind) => weight * kinds[kind])), 3 * Math.sqrt(RARE_FRAMES));
      return weights.map((weight) => (share * weight) / total);
    });
  }

  /** Draws rare situations, such as starting to run, more often than their share of the clips. */
  weight(clip: number, time: number): number {
    const { style, weight, motion } = this.clips[clip];
    return weight * this.weights[style][this.kinds[clip][motion.frameAt(time)]];
  }

  /** Whether a style's clips do not show this, so that the default style's must stand in. */
  lacks(style: number, situation: Situation): boolean {
    const { speed, speedNow, gain, turn } = situation;
    const range = this.ranges[style][directionOf(situation)];
    if (!range || speed < range[0] || Math.max(speed, speedNow) > range[1]) return true;
    return Math.abs(gain) > 0.7 * range[1] || turn > 1.4;
  }

  /** In the skeleton's units per second, from straight ahead round to the left. */
  topSpeeds(): number[] {
    const [forward] = this.fastest;
    const reversed = Math.min(forward, FASTEST_REVERSED);
    // Skewed and reversed clips take an upright body where the clips themselves do not go.
    const made = [
      forward,
      DIAGONAL_SHARE * forward,
      Math.min(forward, WALKING_SPEED),
      DIAGONAL_SHARE * reversed,
      reversed,
    ];
    const tops = this.fastest.map((speed, i) => Math.max(LEAST_TOP_SPEED, speed, isUpright(this.body) ? made[i] : 0));
    return [0, 1, 2, 3, 4, 3, 2, 1].map((direction) => tops[direction] * this.body.anatomy.legLength);
  }
}
