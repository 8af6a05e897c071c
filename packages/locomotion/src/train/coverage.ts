import type { Motion } from "@ai4anim/animation";
import { mirrorPartners } from "@ai4anim/animation/internal";
import { between, indices, quantile, turnedByYaw, vec3, vec3At } from "@ai4anim/math";
import type { Body } from "./body.js";
import { PATH_SMOOTHING, RootTrack } from "./root-track.js";
import { BEARINGS, bearingAt, gaitAt, situationAt } from "./situations.js";

export interface TrainingClip {
  /** The take that it was cut from. */
  readonly source: string;
  readonly motion: Motion;
  /** An index into the model's styles. */
  readonly style: number;
  /** How often it is drawn, relative to the others. */
  readonly weight: number;
}

interface Frame {
  readonly clip: number;
  readonly time: number;
  readonly style: number;
  readonly gait: string;
  readonly situation: string;
  readonly speed: number;
  readonly bearing: number;
}

/** Frames of a gait that a style needs, to have that gait of its own. */
const ENOUGH_FRAMES = 90;
/** Situations rarer than this many frames get no further boost, or single odd moments would be learnt by heart. */
const RARE_FRAMES = 100;
/** In m/s. Allowed in any direction, even one that the clips never take. */
const LEAST_TOP_SPEED = 0.5;

/** What the clips hold much and little of. It needs no labels. */
export class Coverage {
  private readonly paths: RootTrack[];
  private readonly frames: Frame[];
  private readonly situationCounts: Map<string, number>;

  constructor(
    private readonly clips: readonly TrainingClip[],
    body: Body,
  ) {
    this.paths = clips.map(({ motion }) => new RootTrack(motion, body, PATH_SMOOTHING));
    this.frames = clips.flatMap(({ motion, style }, clip) => {
      const path = this.paths[clip];
      return motion.frameTimes().map((time) => {
        const speed = vec3.length(path.at(time).velocity);
        return {
          clip,
          time,
          style,
          speed,
          gait: gaitAt(path, time),
          situation: situationAt(path, time),
          bearing: bearingAt(path, time),
        };
      });
    });
    this.situationCounts = countBy(this.frames, situationKey);
  }

  /** Draws rare situations, such as starting to run, more often than their share of the clips. */
  weight(clip: number, time: number): number {
    const { style, weight } = this.clips[clip];
    const count = this.situationCounts.get(`${style}/${situationAt(this.paths[clip], time)}`) ?? 0;
    return weight / Math.sqrt(Math.max(count, RARE_FRAMES));
  }

  /** For each clip, its frames of each style and situation. */
  situationsByClip(): Map<string, number>[] {
    const frames = this.clips.map((): Frame[] => []);
    for (const frame of this.frames) frames[frame.clip].push(frame);
    return frames.map((list) => countBy(list, situationKey));
  }

  /** For each gait, the styles other than the default that hardly show it. */
  missingStyles(styleCount: number): Record<string, number[]> {
    const counts = countBy(this.frames, ({ style, gait }) => `${style}/${gait}`);
    const gaits = [...new Set(this.frames.map((frame) => frame.gait))];
    return Object.fromEntries(
      gaits.map((gait) => [
        gait,
        indices(styleCount).filter((style) => style > 0 && (counts.get(`${style}/${gait}`) ?? 0) < ENOUGH_FRAMES),
      ]),
    );
  }

  /** Per bearing, counting mirror images. */
  topSpeeds(): number[] {
    return indices(BEARINGS).map((bearing) => {
      const speeds = this.frames
        .filter((frame) => frame.bearing === bearing || frame.bearing === BEARINGS - bearing)
        .map((frame) => frame.speed);
      return Math.max(LEAST_TOP_SPEED, quantile(speeds, 0.99) || 0);
    });
  }

  /** The median of the stillest poses, in root space and made symmetric. */
  stance(): number[] {
    const usual = this.frames.filter((frame) => frame.style === 0);
    const stillSpeed = Math.max(
      0.05,
      quantile(
        usual.map((frame) => frame.speed),
        0.01,
      ),
    );
    const still = usual.filter((frame) => frame.speed <= stillSpeed);
    const { names } = this.clips[0].motion.hierarchy;
    const medians = indices(names.length).flatMap((joint) => {
      const points = still.map(({ clip, time }) => {
        const root = this.paths[clip].at(time);
        return turnedByYaw(between(root.position, this.clips[clip].motion.positionAt(time, joint)), -root.yaw);
      });
      return indices(3).map((axis) =>
        quantile(
          points.map((point) => point[axis]),
          0.5,
        ),
      );
    });
    return mirrorPartners(names).flatMap((partner, joint) => {
      const [own, other] = [vec3At(medians, joint), vec3At(medians, partner)];
      return [(own[0] - other[0]) / 2, (own[1] + other[1]) / 2, (own[2] + other[2]) / 2];
    });
  }
}

function situationKey({ style, situation }: Frame): string {
  return `${style}/${situation}`;
}

function countBy(frames: readonly Frame[], keyOf: (frame: Frame) => string): Map<string, number> {
  const counts = new Map<string, number>();
  for (const key of frames.map(keyOf)) counts.set(key, (counts.get(key) ?? 0) + 1);
  return counts;
}
