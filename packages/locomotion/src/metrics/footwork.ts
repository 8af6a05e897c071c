import { mean, quantile, v3, vec3 } from "@ai4anim/math";
import { RATE, type Subject } from "./subject.js";

/** In cm/s and cm. A figure is null where the motion has nothing to take it from. */
export interface Footwork {
  /** The mean ground speed of the slowest ankle or toe, in the worst pair of legs; in a run, of the third of the frames where that is least. */
  readonly standingSlide: number | null;
  readonly walkingSlide: number | null;
  readonly runningSlide: number | null;
  /** A toe's ground speed times 2 - 2^(h / 2.5 cm), while its height h above where it is planted is less than that. */
  readonly skate: number | null;
  /** How far a joint is from midway between its last and next places: the 99th percentile of the worst joint. */
  readonly bodyPop: number | null;
  readonly legPop: number | null;
}

const SKATE_HEIGHT = 0.025;

export function summarise(
  values: readonly number[],
  by: (all: readonly number[]) => number = mean,
  factor = 1,
): number | null {
  return values.length > 0 ? Number((factor * by(values)).toFixed(3)) : null;
}

export function measureFootwork(subjects: readonly Subject[]): Footwork {
  const frames = subjects.flatMap(describeFrames);
  // Frames between the bands are changing gait, and count for none.
  const [{ walker }] = subjects;
  const gaits = { standing: [0, 0.1], walking: walker.walking, running: [walker.running, Number.POSITIVE_INFINITY] };
  const slides = (gait: keyof typeof gaits): number[] =>
    frames.filter(({ speed }) => speed >= gaits[gait][0] && speed < gaits[gait][1]).map(({ slide }) => slide);
  const running = slides("running").sort((a, b) => a - b);
  const high = (values: readonly number[]): number => quantile(values, 0.99);
  return {
    standingSlide: summarise(slides("standing"), mean, 100),
    walkingSlide: summarise(slides("walking"), mean, 100),
    runningSlide: summarise(running.slice(0, Math.ceil(running.length / 3)), mean, 100),
    skate: summarise(
      frames.map(({ skate }) => skate),
      mean,
      100,
    ),
    bodyPop: summarise(
      frames.map(({ bodyPop }) => bodyPop),
      high,
      100,
    ),
    legPop: summarise(
      frames.map(({ legPop }) => legPop),
      high,
      100,
    ),
  };
}

function describeFrames(subject: Subject): Record<"speed" | "slide" | "skate" | "bodyPop" | "legPop", number>[] {
  const { motion, walker } = subject;
  const { legs, look } = walker;
  const pairs = legs.flatMap(({ soles }, leg) => (leg % 2 === 0 ? [[...soles, ...(legs[leg + 1]?.soles ?? [])]] : []));
  const frames = [...motion.frameTimes().keys()];
  const toes = legs.map(({ soles }) => soles[soles.length - 1]);
  const planted = quantile(
    frames.map((frame) => Math.min(...toes.map((toe) => subject.position(frame, toe)[1]))),
    0.1,
  );
  return frames.slice(1, -1).map((frame) => {
    const around = (joint: number): vec3[] => [-1, 0, 1].map((step) => subject.position(frame + step, joint));
    const speedOf = (joint: number): number => subject.groundSpeed(frame, joint);
    const popOf = (joint: number): number => {
      const [before, here, after] = around(joint);
      return vec3.distance(here, vec3.lerp(v3(), before, after, 0.5));
    };
    const weightOf = (toe: number): number =>
      Math.max(0, 2 - 2 ** (Math.max(0, around(toe)[1][1] - planted) / SKATE_HEIGHT));
    const speed = vec3.length(subject.velocity(frame / RATE));
    // In a gallop the pairs take turns on the ground.
    const groups = speed < walker.running ? pairs : [pairs.flat()];
    return {
      speed,
      slide: Math.max(...groups.map((soles) => Math.min(...soles.map(speedOf)))),
      skate: mean(toes.map((toe) => speedOf(toe) * weightOf(toe))),
      bodyPop: Math.max(...[subject.hips, ...look.slice(-1)].map(popOf)),
      legPop: Math.max(...legs.flatMap(({ chain, soles }) => [chain[1], ...soles]).map(popOf)),
    };
  });
}
