import { clamp, lerp } from "@ai4anim/math";
import type { Key } from "./curve.js";

/** Slopes that a file leaves to the reader to work out from the neighbouring keys. */
export type TangentRule =
  | { readonly kind: "tcb"; readonly tension: number; readonly continuity: number; readonly bias: number }
  | {
      readonly kind: "auto";
      /** In percent, for this key's outgoing slope and the next key's incoming one. */
      readonly outBias: number;
      readonly nextBias: number;
      /** Flat where a neighbour has the same value. */
      readonly clamps: boolean;
      /** Never overshoots a neighbour. */
      readonly clampsProgressively: boolean;
      readonly isTimeIndependent: boolean;
    };

export interface RuledKey extends Key {
  readonly rule?: TangentRule;
}

/** Fills in the slopes of linear stretches, and of keys that have a rule. */
export function resolveTangents(keys: RuledKey[]): RuledKey[] {
  for (let i = 0; i < keys.length; i++) {
    const key = keys[i];
    const previous = i > 0 ? keys[i - 1] : undefined;
    const next = i + 1 < keys.length ? keys[i + 1] : undefined;
    const { rule } = key;
    if (rule) {
      // The bias of the way in is stored with the key before.
      const inBias = previous?.rule?.kind === "auto" ? -previous.rule.nextBias : undefined;
      if (previous?.interpolation === "cubic") {
        previous.nextSlope =
          rule.kind === "tcb"
            ? tcbSlope(previous, key, next, rule, -1)
            : autoSlope(previous, key, next, rule, inBias ?? rule.outBias);
      }
      key.outSlope =
        rule.kind === "tcb"
          ? tcbSlope(previous, key, next, rule, 1)
          : autoSlope(previous, key, next, rule, rule.outBias);
    }
    if (key.interpolation !== "cubic")
      key.outSlope = key.nextSlope = key.interpolation === "linear" ? (chord(key, next) ?? 0) : 0;
  }
  return keys;
}

function chord(from: Key | undefined, to: Key | undefined): number | undefined {
  return from && to && to.time > from.time ? (to.value - from.value) / (to.time - from.time) : undefined;
}

/** Kochanek-Bartels splines. `side` is -1 for the way in, and 1 for the way out. */
function tcbSlope(
  previous: Key | undefined,
  key: Key,
  next: Key | undefined,
  { tension, continuity, bias }: TangentRule & { kind: "tcb" },
  side: number,
): number {
  const [left, right] = [chord(previous, key), chord(key, next)];
  const factor = (1 - tension) * (left === undefined || right === undefined ? 1 : 0.5);
  const corner = side * continuity;
  return factor * ((1 + bias) * (1 + corner) * (left ?? 0) + (1 - bias) * (1 - corner) * (right ?? 0));
}

function isLevel(key: Key, other: Key | undefined): boolean {
  return other !== undefined && Math.abs(other.value - key.value) < 1e-6;
}

function autoSlope(
  previous: Key | undefined,
  key: Key,
  next: Key | undefined,
  rule: TangentRule & { kind: "auto" },
  bias: number,
): number {
  if (rule.clamps && (isLevel(key, previous) || isLevel(key, next))) return 0;
  if (!(previous && next && previous.time < key.time && key.time < next.time))
    return rule.clampsProgressively
      ? 0
      : (chord(previous, key) ?? chord(key, next) ?? 0) + Math.sign(bias) * excessSlope(bias);
  const left = (key.value - previous.value) / (key.time - previous.time);
  const right = (next.value - key.value) / (next.time - key.time);
  let slope = (next.value - previous.value) / (next.time - previous.time);
  if (!rule.isTimeIndependent) {
    slope = (slope + lerp(left, right, (key.time - previous.time) / (next.time - previous.time))) / 2;
    // A bias of 100 aims straight at the next key, and -100 at the one before.
    const pull = (bias > 0 ? right : left) - slope;
    slope += (pull * Math.abs(bias)) / 100 + Math.sign(Math.abs(pull) > 1e-4 ? pull : bias) * excessSlope(bias);
  }
  if (!rule.clampsProgressively) return slope;
  // The steepest slope whose handles stay between the key and its neighbours.
  const steepest =
    left * right > 0 ? Math.min(Math.abs(left) / previous.nextWeight, Math.abs(right) / key.outWeight) : 0;
  return clamp(slope, -steepest, steepest);
}

/** MotionBuilder reaches slopes that no neighbour gives through biases beyond 500. */
function excessSlope(bias: number): number {
  const excess = Math.max(0, Math.abs(bias) - 500) / 100;
  return 40 * excess * excess;
}
