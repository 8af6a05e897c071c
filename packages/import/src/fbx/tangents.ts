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
  for (const [i, key] of keys.entries()) {
    const [previous, next] = [keys[i - 1], keys[i + 1]];
    if (key.rule) {
      const [incoming, outgoing] =
        key.rule.kind === "tcb" ? tcbSlopes(previous, key, next, key.rule) : autoSlopes(previous, key, next, key.rule);
      key.outSlope = outgoing;
      if (previous?.interpolation === "cubic") previous.nextSlope = incoming;
    }
    if (key.interpolation !== "cubic")
      key.outSlope = key.nextSlope = key.interpolation === "linear" ? (chord(key, next) ?? 0) : 0;
  }
  return keys;
}

function chord(from: Key | undefined, to: Key | undefined): number | undefined {
  return from && to && to.time > from.time ? (to.value - from.value) / (to.time - from.time) : undefined;
}

/** Kochanek-Bartels splines. */
function tcbSlopes(
  previous: Key | undefined,
  key: Key,
  next: Key | undefined,
  { tension, continuity, bias }: TangentRule & { kind: "tcb" },
): [number, number] {
  const [left, right] = [chord(previous, key), chord(key, next)];
  const factor = (1 - tension) * (left === undefined || right === undefined ? 1 : 0.5);
  const slope = (corner: number): number =>
    factor * ((1 + bias) * (1 + corner) * (left ?? 0) + (1 - bias) * (1 - corner) * (right ?? 0));
  return [slope(-continuity), slope(continuity)];
}

function autoSlopes(
  previous: RuledKey | undefined,
  key: Key,
  next: Key | undefined,
  rule: TangentRule & { kind: "auto" },
): [number, number] {
  const isLevel = [previous, next].some((other) => other !== undefined && Math.abs(other.value - key.value) < 1e-6);
  if (rule.clamps && isLevel) return [0, 0];
  const [left, right] = [chord(previous, key), chord(key, next)];
  const slopeFor = (bias: number): number => {
    if (!previous || !next || left === undefined || right === undefined)
      return rule.clampsProgressively ? 0 : (left ?? right ?? 0) + Math.sign(bias) * excessSlope(bias);
    let slope = chord(previous, next) ?? 0;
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
  };
  return [slopeFor(previous?.rule?.kind === "auto" ? -previous.rule.nextBias : rule.outBias), slopeFor(rule.outBias)];
}

/** MotionBuilder reaches slopes that no neighbour gives through biases beyond 500. */
function excessSlope(bias: number): number {
  return 40 * (Math.max(0, Math.abs(bias) - 500) / 100) ** 2;
}
