import { between, quatFromTo, UP, unit, v3, vec3, vec3At } from "@ai4anim/math";
import { transformMotion } from "../edit-motion.js";
import type { Motion } from "../motion.js";
import { spreadPoses } from "../rig/check-shape.js";
import { type HumanoidRig, legLength, midpointOf } from "../rig/humanoid-rig.js";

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
 * Finds the unit from the length of the legs, and the up axis from where the head mostly is.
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
  const total = v3();
  for (const pose of motions.flatMap((motion) => spreadPoses(motion, 30))) {
    const direction = unit(between(midpointOf(pose, rig, "Foot"), vec3At(pose.positions, rig.head)));
    if (direction.every(Number.isFinite)) vec3.add(total, total, direction);
  }
  const scores = [...total, ...total.map((value) => -value)];
  return UP_AXES[scores.indexOf(Math.max(...scores))];
}

/** A copy of the clip in metres, with +Y up. */
export function toStandardSpace(motion: Motion, { metresPerUnit, up }: CaptureSpace): Motion {
  const axis = v3();
  axis["xyz".indexOf(up[1])] = up[0] === "-" ? -1 : 1;
  return transformMotion(motion, { scale: metresPerUnit, rotation: up === "+y" ? undefined : quatFromTo(axis, UP) });
}
