import { clamp } from "@ai4anim/math";
import { EVEN_WEIGHT } from "./curve.js";
import type { FbxRecord } from "./record.js";
import type { RuledKey, TangentRule } from "./tangents.js";

const FLAGS = {
  constant: 0x2,
  cubic: 0x8,
  auto: 0x100,
  constantNext: 0x100,
  tcb: 0x200,
  user: 0x400,
  clamp: 0x1000,
  timeIndependent: 0x2000,
  clampProgressive: 0x4000,
  weightedOut: 0x1000000,
  weightedNext: 0x2000000,
};
/** Two weights share the bits of one float, each as a whole number of these. */
const WEIGHT_STEP = 1e-4;

/** Version 7000 and later: parallel arrays, with settings shared by runs of keys. */
export function keysOfArrays(record: FbxRecord, times: Float64Array, values: ArrayLike<number>): RuledKey[] {
  const [flagsByRun, runLengths] = [record.numbers("KeyAttrFlags"), record.numbers("KeyAttrRefCount")];
  const data = floatsOf(record.numbers("KeyAttrDataFloat"), record.child("KeyVer")?.number() ?? 4009);
  const bits = new Uint32Array(data.buffer, data.byteOffset, data.length);
  const keys: RuledKey[] = [];
  // The last run takes any keys that the lengths leave over.
  for (let run = 0, runEnd = 0; keys.length < times.length; run++) {
    runEnd = run + 1 < runLengths.length ? Math.min(times.length, runEnd + runLengths[run]) : times.length;
    const { interpolation, outSlope, nextSlope, outWeight, nextWeight, rule } = settingsOf(
      flagsByRun[run] ?? 0,
      data,
      bits,
      run,
    );
    for (let i = keys.length; i < runEnd; i++)
      keys.push({
        time: times[i],
        value: values[i],
        interpolation,
        outSlope,
        nextSlope,
        outWeight,
        nextWeight,
        rule,
      });
  }
  return keys;
}

/** Whether all keys have one value and no slope, as for most translations and scales of a skeleton. */
export function isFlat(values: ArrayLike<number>, record: FbxRecord): boolean {
  if (!Number.isFinite(values[0])) return false;
  for (let i = 1; i < values.length; i++) if (values[i] !== values[0]) return false;
  const data = record.numbers("KeyAttrDataFloat");
  for (let run = 0; run < data.length; run += 4) if (data[run] !== 0 || data[run + 1] !== 0) return false;
  return true;
}

/** What a run of keys shares. `bits` is the same memory as `data`. */
function settingsOf(
  flags: number,
  data: Float32Array,
  bits: Uint32Array,
  run: number,
): Omit<RuledKey, "time" | "value"> {
  const has = (flag: number): boolean => (flags & flag) !== 0;
  const first = data[4 * run] ?? 0;
  const second = data[4 * run + 1] ?? 0;
  const stepping = has(FLAGS.constantNext) ? "next" : "step";
  const interpolation = has(FLAGS.constant) ? stepping : has(FLAGS.cubic) ? "cubic" : "linear";
  const weight = (flag: number, shift: number): number =>
    has(flag) && !has(FLAGS.tcb) ? clamp(((bits[4 * run + 2] >>> shift) & 0xffff) * WEIGHT_STEP) : EVEN_WEIGHT;
  let rule: TangentRule | undefined;
  if (interpolation === "cubic" && has(FLAGS.tcb))
    rule = { kind: "tcb", tension: first, continuity: second, bias: data[4 * run + 2] ?? 0 };
  else if (interpolation === "cubic" && !has(FLAGS.user)) {
    rule = {
      kind: "auto",
      outBias: first,
      nextBias: second,
      clamps: has(FLAGS.clamp),
      clampsProgressively: has(FLAGS.clampProgressive),
      isTimeIndependent: has(FLAGS.timeIndependent),
    };
  }
  const outWeight = weight(FLAGS.weightedOut, 0);
  return {
    interpolation,
    outSlope: first,
    nextSlope: second,
    outWeight,
    nextWeight: weight(FLAGS.weightedNext, 16),
    rule,
  };
}

/** From key version 4008 on, ASCII files write each float's bits as a whole number. */
function floatsOf(stored: ArrayLike<number>, keyVersion: number): Float32Array {
  if (stored instanceof Float32Array) return stored;
  const holdsBits = keyVersion >= 4008 && Array.from(stored).every(Number.isInteger);
  return holdsBits ? new Float32Array(Int32Array.from(stored).buffer) : Float32Array.from(stored);
}
