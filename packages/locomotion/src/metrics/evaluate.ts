import { type Motion, trimMotion } from "@ai4anim/animation";
import type { ActionClip, ModelSource } from "@ai4anim/controller";
import { readDescription } from "@ai4anim/controller/internal";
import { sum } from "@ai4anim/math";
import { type Character, describeCharacter, HumanoidRetargeter } from "@ai4anim/retarget";
import { Biped } from "../biped.js";
import { type ControlScript, runScript, type ScriptSegment } from "../control-script.js";
import { type ActionTrial, tryActions } from "./actions.js";
import { type CaptureFigures, DIRECTIONS, type Figures, SPEEDS } from "./capture-figures.js";
import { measureFollowing, velocityErrors } from "./following.js";
import { measureFootwork } from "./footwork.js";
import { humanWalker, RATE, Subject, walkerOf } from "./subject.js";

/** How well one direction and speed is followed. */
export interface CoverageCell {
  readonly speed: string;
  readonly direction: string;
  /** In m/s: what was asked for, and how far off the character was. */
  readonly tried: number;
  readonly velocityError: number;
  /** Of the training clips; null if the model does not record them. */
  readonly seconds: number | null;
  readonly isLacking: boolean;
}

/** What {@link evaluateModel} found. */
export interface Evaluation {
  readonly figures: Figures;
  readonly capture: CaptureFigures["figures"] | null;
  /** Empty for a creature. */
  readonly coverage: readonly CoverageCell[];
  /** The motion that was measured, and what each part of it is. */
  readonly motion: Motion;
  readonly segments: readonly (ScriptSegment & { readonly title: string })[];
  /** One for each action that was given. */
  readonly actions: readonly ActionTrial[];
}

/** A speed and direction with fewer seconds of capture is lacking. Without a record of those, one that is missed by more m/s. */
const [ENOUGH_SECONDS, WORST_ERROR] = [5, 0.2];

function towards(turns: number, speed: number): [number, number] {
  return [speed * Math.sin(2 * Math.PI * turns), speed * Math.cos(2 * Math.PI * turns)];
}

function trialOf({ styles, creature, tuning }: Biped): Evaluation["segments"] {
  const part = (title: string, velocity: [number, number], more = {}): Evaluation["segments"][number] => ({
    title,
    seconds: 4,
    velocity,
    ...more,
  });
  if (creature && tuning.mostSlip < Math.PI) {
    const { walkSpeed: walk, runSpeed: run } = creature;
    return [
      part("Standing", [0, 0]),
      part("Walking", towards(0, walk)),
      part("Walking, after a turn", towards(0.2, 0.75 * walk)),
      part("Running", towards(0.15, run)),
      part("Walking, after a run", towards(0.3, walk)),
      part("Standing, after a walk", [0, 0]),
      part("Standing, after a turn on the spot", [0, 0], { facing: towards(0.15, 1) }),
      ...styles.slice(1).map((style, i) => part(`Style: ${style}`, towards(0.2 + 0.1 * i, 0.7 * walk), { style })),
    ];
  }
  return [
    part("Standing", [0, 0]),
    part("Walking", towards(0, 1.3)),
    part("Walking, after a turn", towards(0.25, 1)),
    part("Running", towards(0.15, 3)),
    part("Walking, after a run", towards(0.45, 1.5)),
    part("Standing, after a walk", [0, 0]),
    part("Walking backward", towards(-0.05, 0.8), { facing: towards(0.45, 1) }),
    part("Sidestepping", towards(0.2, 0.6), { facing: towards(0.45, 1) }),
    part("Standing, after a sidestep", [0, 0]),
    ...styles.slice(1).map((style, i) => part(`Style: ${style}`, towards(0.6 + 0.15 * i, 1.4), { style })),
  ];
}

/** Drives a model through a fixed trial. Footwork is that of the default style, and with a character is measured on that, which must be a person. */
export async function evaluateModel(
  source?: ModelSource,
  {
    character,
    actions,
  }: { character?: Character; actions?: (biped: Biped) => Promise<Record<string, ActionClip>> } = {},
): Promise<Evaluation> {
  const { capture } = await readDescription(source);
  const biped = await Biped.load(source);
  try {
    const walker = walkerOf(biped);
    const play = async (segments: ControlScript["segments"]): Promise<Motion> => {
      await biped.reset();
      return runScript(biped, { fps: RATE, segments }, { name: "trial" });
    };
    const segments = trialOf(biped);
    const own = await play(segments.map(({ title: _, ...segment }) => segment));
    const motion = character ? new HumanoidRetargeter(describeCharacter(biped.skeleton), character).retarget(own) : own;
    // Other styles may leave the ground at walking speed, as skipping does, and that is no slide.
    const plainSeconds = sum(segments.filter(({ style }) => style === undefined).map(({ seconds }) => seconds));
    const plain = trimMotion(motion, [0, motion.frameAt(plainSeconds)]);
    const figures = {
      ...measureFootwork([new Subject(plain, character ? humanWalker(character) : walker)]),
      ...measureFollowing(new Subject(own, walker), segments),
    };

    const coverage: CoverageCell[] = [];
    for (const [band, { name, tried }] of (biped.creature ? [] : SPEEDS).entries()) {
      for (const [step, direction] of DIRECTIONS.entries()) {
        const probe: ScriptSegment[] = [{ seconds: 3.5, velocity: towards(step / 8, tried), facing: [0, 1] }];
        const velocityError = Number(velocityErrors(new Subject(await play(probe), walker), probe)[0].toFixed(3));
        const seconds = capture?.seconds[band]?.[step] ?? null;
        const isLacking = seconds === null ? velocityError > WORST_ERROR : seconds < ENOUGH_SECONDS;
        coverage.push({ speed: name, direction, tried, velocityError, seconds, isLacking });
      }
    }
    const trials = actions ? await tryActions(biped, await actions(biped)) : [];
    const retargeter = character && new HumanoidRetargeter(describeCharacter(biped.skeleton), character);
    const shown = trials.map((trial) => ({ ...trial, motion: retargeter?.retarget(trial.motion) ?? trial.motion }));
    return { figures, capture: capture?.figures ?? null, coverage, motion, segments, actions: shown };
  } finally {
    await biped.dispose();
  }
}
