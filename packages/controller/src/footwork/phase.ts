// A leg's phase is 0 as it lands, and runs evenly to LIFT_OFF as it lifts and to 1 as it lands again.

export const LIFT_OFF = 0.5;
/** The phase waits here for as long as the leg stands. */
export const STANDING = 0.25;
/** In seconds. Longer ticks, as of far characters, step over much of a lift or a landing. */
export const LONGEST_FINE_TICK = 0.025;

/** How far through the air a leg is, from 0 to 1, or 0 when it is planted. */
export function swingOf(phase: number): number {
  return phase > LIFT_OFF ? (phase - LIFT_OFF) / (1 - LIFT_OFF) : 0;
}
