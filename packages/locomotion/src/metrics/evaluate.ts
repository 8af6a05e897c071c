import type { Motion } from "@ai4anim/animation";
import type { ActionClip, ModelOptions, ModelSource } from "@ai4anim/controller";
import { type Character, describeCharacter, HumanoidRetargeter } from "@ai4anim/retarget";
import { Biped } from "../biped.js";
import { runScript, type ScriptSegment } from "../control-script.js";
import { type ActionTrial, tryActions } from "./actions.js";
import { type CaptureFigures, DIRECTIONS, type Figures, SPEEDS } from "./capture-figures.js";
import { measureFollowing, velocityErrors } from "./following.js";
import { measureFootwork } from "./footwork.js";
import { canStrafe, pacedFor, playerCommands, restTimes, towards } from "./player.js";
import { measurePosture } from "./posture.js";
import { bearingOf, bearingsApart, SHOWS_FROM } from "./styles.js";
import { RATE, Subject, walkerOf, walkerOfHumanoid } from "./subject.js";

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

/** Whether a style shows. Each distance is in cm, from the default style: of the head, elbows and hands, and of their swing. */
export interface StyleFigures {
  readonly style: string;
  readonly gaits: readonly { readonly gait: string; readonly apart: number | null; readonly shows: boolean }[];
  /** In its own clips, at a walk; null if the model does not record it. */
  readonly capture: number | null;
}

/** What {@link evaluateModel} found. */
export interface Evaluation {
  readonly figures: Figures;
  readonly capture: CaptureFigures["figures"] | null;
  /** Empty for a creature. */
  readonly coverage: readonly CoverageCell[];
  readonly styles: readonly StyleFigures[];
  /** The motion to look at, and what each part of it is. A part that `isChange` is to be seen from its start. */
  readonly motion: Motion;
  readonly segments: readonly (ScriptSegment & { readonly title: string; readonly isChange?: boolean })[];
  /** One for each action that was given. */
  readonly actions: readonly ActionTrial[];
}

/** Settings for {@link evaluateModel}. */
export interface EvaluateOptions extends ModelOptions {
  /** Footwork and posture are then measured on this. */
  character?: Character;
  /** Gives clips to try as actions. */
  actions?: (biped: Biped) => Promise<Record<string, ActionClip>>;
}

/** A speed and direction with fewer seconds of capture is lacking. Without a record of those, one that is missed by more m/s. */
const [ENOUGH_SECONDS, WORST_ERROR] = [5, 0.2];
const PLAYER_ROUNDS = 6;
const GAITS: Readonly<Record<string, [number, number]>> = {
  standing: [0, 0],
  walking: [0, 1],
  running: [0, 2.8],
  backing: [0, -0.7],
  sidestepping: [0.6, 0],
};
/** In seconds: how long a style is given in a gait, and when measuring starts. */
const [STYLE_SECONDS, STYLE_SETTLING] = [5, 1.5];

type Trial = Evaluation["segments"];

function part(title: string, turns: number, speed: number, more = {}): Trial[number] {
  return { title, seconds: 4, velocity: towards(2 * Math.PI * turns, speed), ...more };
}

const AIM = { facing: towards(0.9 * Math.PI) };
/** Commands that are held until the character has settled into them. */
const HELD: Trial = [
  part("Standing", 0, 0),
  part("Walking", 0, 1.3),
  part("Walking, after a turn", 0.25, 1),
  part("Running", 0.15, 3),
  part("Walking, after a run", 0.45, 1.5),
  part("Stopping from a walk", 0, 0, { isChange: true }),
  part("Walking backward", -0.05, 0.8, AIM),
  part("Sidestepping", 0.2, 0.6, AIM),
  part("Standing, after a sidestep", 0, 0),
];
const CHANGES: Trial = [
  part("A half turn on the spot", 0, 0, { isChange: true, facing: towards(-0.05 * Math.PI) }),
  part("Setting off at a run", 0, 3, { isChange: true }),
  part("A reversal at a run", 0.49, 3, { isChange: true }),
  part("Stopping from a run", 0, 0, { isChange: true }),
];

/** Drives a model through held commands, a player's commands and each style. */
export async function evaluateModel(
  source?: ModelSource,
  { character, actions, ...options }: EvaluateOptions = {},
): Promise<Evaluation> {
  const biped = await Biped.load(source, options);
  try {
    const { capture } = biped.simulation.model.description;
    const walker = walkerOf(biped);
    const play = async (trial: readonly ScriptSegment[]): Promise<Motion> => {
      await biped.reset();
      const segments = trial.map(({ seconds, velocity, facing, style }) => ({ seconds, velocity, facing, style }));
      return runScript(biped, { fps: RATE, segments }, { name: "trial" });
    };
    const retargeter = character && new HumanoidRetargeter(describeCharacter(biped.skeleton), character);
    const shown = (own: Motion): Motion => retargeter?.retarget(own) ?? own;
    const subjectOf = (own: Motion): Subject => {
      const motion = shown(own);
      return new Subject(motion, character ? walkerOfHumanoid(character, motion.frame(0)) : walker);
    };

    const [trial, player] = [pacedFor(biped, HELD), pacedFor(biped, playerCommands(PLAYER_ROUNDS))];
    const held = await play(trial);
    const figures = {
      ...measureFootwork([subjectOf(held)]),
      ...measureFollowing(new Subject(held, walker), trial),
      ...measurePosture([subjectOf(await play(player))], ({ motion }) =>
        restTimes(player).map((time) => motion.frameAt(time)),
      ),
    };
    const own: Play = async (commands) => new Subject(await play(pacedFor(biped, commands)), walker);
    const styled = biped.styles.slice(1).map((style, i) => part(`Style: ${style}`, 0.6 + 0.15 * i, 0.9, { style }));
    const segments = pacedFor(biped, [...HELD, ...CHANGES, ...styled]);
    const trials = actions ? await tryActions(biped, await actions(biped)) : [];
    return {
      actions: trials.map((trial) => ({ ...trial, motion: shown(trial.motion) })),
      figures,
      capture: capture?.figures ?? null,
      coverage: biped.creature ? [] : await measureCoverage(own, capture),
      styles: await measureStyles(own, biped, capture),
      motion: shown(await play(segments)),
      segments,
    };
  } finally {
    await biped.dispose();
  }
}

type Play = (trial: readonly ScriptSegment[]) => Promise<Subject>;

async function measureCoverage(play: Play, capture: CaptureFigures | undefined): Promise<CoverageCell[]> {
  const coverage: CoverageCell[] = [];
  for (const [band, { name, tried }] of SPEEDS.entries()) {
    for (const [step, direction] of DIRECTIONS.entries()) {
      const probe: ScriptSegment[] = [{ seconds: 3.5, velocity: towards((step * Math.PI) / 4, tried), facing: [0, 1] }];
      const velocityError = Number(velocityErrors(await play(probe), probe)[0].toFixed(3));
      const seconds = capture?.seconds[band]?.[step] ?? null;
      const isLacking = seconds === null ? velocityError > WORST_ERROR : seconds < ENOUGH_SECONDS;
      coverage.push({ speed: name, direction, tried, velocityError, seconds, isLacking });
    }
  }
  return coverage;
}

async function measureStyles(play: Play, biped: Biped, capture: CaptureFigures | undefined): Promise<StyleFigures[]> {
  const { styles } = biped;
  const gaits = Object.entries(GAITS).filter(([, [x, z]]) => canStrafe(biped) || (x === 0 && z >= 0));
  const bearings: ReturnType<typeof bearingOf>[][] = [];
  for (const style of styles.length > 1 ? styles : []) {
    bearings.push([]);
    for (const [, velocity] of gaits) {
      const subject = await play([{ seconds: STYLE_SECONDS, velocity, facing: [0, 1], style }]);
      bearings.at(-1)?.push(bearingOf([subject], () => true, STYLE_SETTLING * RATE));
    }
  }
  return styles.slice(1).map((style, i) => ({
    style,
    gaits: gaits.map(([gait], g) => {
      const apart = bearingsApart(bearings[i + 1][g], bearings[0][g]);
      return { gait, apart, shows: (apart ?? 0) >= SHOWS_FROM };
    }),
    capture: capture?.styles?.[i + 1] ?? null,
  }));
}
