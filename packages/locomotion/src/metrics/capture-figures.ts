import type { Motion } from "@ai4anim/animation";
import { sum, vec3 } from "@ai4anim/math";
import { type Following, measureSteadiness } from "./following.js";
import { type Footwork, measureFootwork } from "./footwork.js";
import { measurePosture, type Posture } from "./posture.js";
import { bearingOf, bearingsApart } from "./styles.js";
import { RATE, Subject, type Walker } from "./subject.js";

/** From straight ahead to straight back, in steps of 45°. Left and right are one, since clips are mirrored. */
export const DIRECTIONS = ["forward", "forward and aside", "sideways", "back and aside", "backward"] as const;
/** Each band's lower end, and the speed that it is tried at, in m/s. */
export const SPEEDS = [
  { name: "slow", from: 0.25, tried: 0.6 },
  { name: "walk", from: 0.9, tried: 1.3 },
  { name: "jog", from: 1.9, tried: 2.4 },
  { name: "run", from: 2.9, tried: 3.4 },
] as const;

/** How well feet are planted and placed, and how well commands are followed. */
export type Figures = Footwork & Following & Posture;

/** What a model's training clips are like. */
export interface CaptureFigures {
  readonly figures: Partial<Figures>;
  /** For each speed and direction, how many seconds there are. */
  readonly seconds: readonly (readonly number[])[];
  /** For each style, how many cm its walk is from the default style's. */
  readonly styles?: readonly (number | null)[];
}

/** Of any one style. Figures change little with more, and would take long. */
const MOST_SECONDS = 2400;

/** Takes the clips of each style, ready for training. All figures but the styles' own are of the first. */
export function measureCapture(motionsByStyle: readonly (readonly Motion[])[], walker: Walker): CaptureFigures {
  const byStyle = motionsByStyle.map((motions) => motions.map((motion) => new Subject(motion, walker)));
  const samples = byStyle.map((all) => {
    const every = Math.ceil(sum(all.map(({ motion }) => motion.duration)) / MOST_SECONDS);
    return all.filter((_, i) => i % every === 0);
  });
  const [subjects] = samples;
  const frames = SPEEDS.map(() => DIRECTIONS.map(() => 0));
  for (const subject of byStyle[0]) {
    for (const time of subject.motion.frameTimes()) {
      const velocity = subject.velocity(time);
      const band = SPEEDS.findLastIndex(({ from }) => vec3.length(velocity) >= from);
      if (band >= 0) frames[band][Math.round(vec3.angle(velocity, subject.facing(time)) / (Math.PI / 4))]++;
    }
  }
  const seconds = frames.map((row) => row.map((count) => Number((count / RATE).toFixed(1))));
  const walks = samples.map((all) => bearingOf(all, (speed) => speed >= SPEEDS[0].from && speed < SPEEDS[2].from));
  return {
    figures: { ...measureFootwork(subjects), ...measureSteadiness(subjects), ...measurePosture(subjects) },
    seconds,
    styles: walks.map((walk) => bearingsApart(walk, walks[0])),
  };
}
