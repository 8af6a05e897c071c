import type { Motion } from "@ai4anim/animation";
import { vec3 } from "@ai4anim/math";
import { describeCharacter } from "@ai4anim/retarget";
import { type Following, measureSteadiness } from "./following.js";
import { type Footwork, measureFootwork } from "./footwork.js";
import { humanWalker, RATE, Subject, type Walker } from "./subject.js";

/** From straight ahead to straight back, in steps of 45°. Left and right are one, since clips are mirrored. */
export const DIRECTIONS = ["forward", "forward and aside", "sideways", "back and aside", "backward"] as const;
/** Each band's lower end, and the speed that it is tried at, in m/s. */
export const SPEEDS = [
  { name: "slow", from: 0.25, tried: 0.6 },
  { name: "walk", from: 0.9, tried: 1.3 },
  { name: "jog", from: 1.9, tried: 2.4 },
  { name: "run", from: 2.9, tried: 3.4 },
] as const;

/** How well feet are planted, and how well commands are followed. */
export type Figures = Footwork & Following;

/** What a model's training clips are like. */
export interface CaptureFigures {
  readonly figures: Partial<Figures>;
  /** For each speed and direction, how many seconds there are. */
  readonly seconds: readonly (readonly number[])[];
}

/** The clips must share the walker's skeleton, by default a humanoid with a proper rest pose. */
export function measureCapture(
  motions: readonly Motion[],
  walker: Walker = humanWalker(describeCharacter(motions[0].skeleton)),
): CaptureFigures {
  const subjects = motions.map((motion) => new Subject(motion, walker));
  const frames = SPEEDS.map(() => DIRECTIONS.map(() => 0));
  for (const subject of subjects) {
    for (const time of subject.motion.frameTimes()) {
      const velocity = subject.velocity(time);
      const band = SPEEDS.findLastIndex(({ from }) => vec3.length(velocity) >= from);
      if (band >= 0) frames[band][Math.round(vec3.angle(velocity, subject.facing(time)) / (Math.PI / 4))]++;
    }
  }
  const seconds = frames.map((row) => row.map((count) => Number((count / RATE).toFixed(1))));
  return { figures: { ...measureFootwork(subjects), ...measureSteadiness(subjects) }, seconds };
}
