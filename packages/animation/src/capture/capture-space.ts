import { quatFromTo, UP, type Vec3, v3 } from "@ai4anim/math";
import { transformMotion } from "../edit-motion.js";
import type { Motion } from "../motion.js";
import { type HumanoidRig, legLength } from "../rig/humanoid-rig.js";
import { upEvidence } from "./up-evidence.js";

export const UP_AXES = ["+x", "+y", "+z", "-x", "-y", "-z"] as const;
/** The direction that is up in a file. */
export type UpAxis = (typeof UP_AXES)[number];

/** The units and orientation that a clip was recorded in. */
export interface CaptureSpace {
  readonly metresPerUnit: number;
  /** For people to read, as in "centimetres". */
  readonly unitName: string;
  readonly up: UpAxis;
}

/** An adult's thigh plus shin, in metres. */
const TYPICAL_LEG = 0.85;
/** How far a leg may be from typical, as a factor, for a known unit to be believed. */
const LEG_TOLERANCE = 1.35;

/** Added to the evidence for the axes that files really have. */
const USUAL_UP: Partial<Record<UpAxis, number>> = { "+y": 0.6, "+z": 0.45 };

const KNOWN_UNITS: readonly (readonly [name: string, metres: number])[] = [
  ["metres", 1],
  ["feet", 0.3048],
  ["decimetres", 0.1],
  ["CMU units", 0.0254 / 0.45],
  ["inches", 0.0254],
  ["centimetres", 0.01],
  ["millimetres", 0.001],
];

/**
 * Finds the unit from the length of the legs, and the up axis from the poses, the zero pose, the floor and the travel.
 * Pass all clips of one skeleton together, so that one spent lying down does not mislead.
 */
export function findCaptureSpace(
  motions: readonly Motion[],
  rig: HumanoidRig,
  known: { metresPerUnit?: number; up?: UpAxis } = {},
): CaptureSpace {
  const metresPerUnit = known.metresPerUnit ?? guessUnit(legLength(motions[0].frame(0), rig));
  return { metresPerUnit, unitName: nameOfUnit(metresPerUnit), up: known.up ?? findUpAxis(motions, rig) };
}

export function nameOfUnit(metresPerUnit: number): string {
  return (
    KNOWN_UNITS.find(([, metres]) => Math.abs(metres / metresPerUnit - 1) < 1e-3)?.[0] ??
    `units of ${metresPerUnit.toPrecision(3)} m`
  );
}

function guessUnit(leg: number): number {
  const estimate = TYPICAL_LEG / leg;
  const within =
    (factor: number) =>
    (metres: number): boolean =>
      Math.abs(Math.log(metres / estimate)) < Math.log(factor);
  // Characters of other sizes than people are nearly always in centimetres or metres.
  return KNOWN_UNITS.map(([, metres]) => metres).find(within(LEG_TOLERANCE)) ?? [0.01, 1].find(within(2.2)) ?? estimate;
}

function findUpAxis(motions: readonly Motion[], rig: HumanoidRig): UpAxis {
  const evidence = upEvidence(motions, rig);
  const scores = UP_AXES.map((up) => evidence(directionOf(up)) + (USUAL_UP[up] ?? 0));
  return UP_AXES[scores.indexOf(Math.max(...scores))] ?? "+y";
}

function directionOf(up: UpAxis): Vec3 {
  return v3().with("xyz".indexOf(up[1]), up[0] === "-" ? -1 : 1) as Vec3;
}

/** A copy of the clip in metres, with +Y up. */
export function toStandardSpace(motion: Motion, { metresPerUnit, up }: CaptureSpace): Motion {
  const rotation = up === "+y" ? undefined : quatFromTo(directionOf(up), UP);
  return transformMotion(motion, { scale: metresPerUnit, rotation });
}
