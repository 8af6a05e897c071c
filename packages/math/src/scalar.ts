/** Multiply degrees by this to get radians. */
export const DEGREE: number = Math.PI / 180;

/** An approach ends exactly on its goal once it is nearer than this. */
export const SNAP_DISTANCE = 0.01;

/** By default to between 0 and 1. */
export function clamp(value: number, min = 0, max = 1): number {
  return Math.min(max, Math.max(min, value));
}

/** Unclamped. */
export function lerp(a: number, b: number, weight: number): number {
  return a + (b - a) * weight;
}

/** Unclamped. */
export function remap(value: number, fromMin: number, fromMax: number, toMin: number, toMax: number): number {
  return lerp(toMin, toMax, (value - fromMin) / (fromMax - fromMin));
}

/** Where `value` lies from `start` (0) to `end` (1), clamped; 1 for an empty range. */
export function ratio(value: number, start: number, end: number): number {
  return start === end ? 1 : Math.min(1, Math.max(0, (value - start) / (end - start)));
}

/** Eases from 0 at `threshold` to 1 at 1. */
export function smoothStep(value: number, threshold = 0, power = 1): number {
  const t = ratio(clamp(value), threshold, 1);
  const eased = t * t * (3 - 2 * t);
  return power === 1 ? eased : eased ** power;
}

/** The share of a gap that closes in `dt` seconds at `rate` per second, whatever the frame rate. */
export function approachWeight(dt: number, rate: number): number {
  return 1 - Math.exp(-dt * rate);
}

/** Moves exponentially from `value` to `goal`, and snaps to it when within 0.01. */
export function approach(value: number, goal: number, dt: number, rate: number): number {
  if (rate === 0) return value;
  const moved = lerp(value, goal, approachWeight(dt, rate));
  return Math.abs(moved - goal) < SNAP_DISTANCE ? goal : moved;
}

/** Rounds ties to the even neighbour, as NumPy does. */
export function roundHalfEven(value: number): number {
  const rounded = Math.floor(value + 0.5);
  return rounded - value >= 0.5 && rounded % 2 !== 0 ? rounded - 1 : rounded;
}

/** The same angle within [-π, π]. */
export function wrapAngle(angle: number): number {
  return angle - 2 * Math.PI * Math.round(angle / (2 * Math.PI));
}
