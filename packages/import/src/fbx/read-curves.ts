import { clamp } from "@ai4anim/math";
import { allFinite } from "@ai4anim/math/internal";
import type { ImportContext } from "../common/context.js";
import { type Curve, EVEN_WEIGHT, type Extrapolation, FlatCurve, KeyedCurve, tabulate } from "./curve.js";
import { type FbxRecord, PlainRecord } from "./record.js";
import { type RuledKey, resolveTangents, type TangentRule } from "./tangents.js";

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
const CONSTANT: Extrapolation = { mode: "C", repeats: -1 };

/** Reads the two forms in which curves are stored. A record without keys gives no curve. */
export class CurveReader {
  private spare = new Float64Array();

  constructor(
    private readonly context: ImportContext,
    private readonly ticksPerSecond: number,
  ) {}

  /** Version 7000 and later: parallel arrays, with settings shared by runs of keys. */
  fromArrays(record: FbxRecord): Curve | undefined {
    const [ticks, values] = [record.numbers("KeyTime"), record.numbers("KeyValueFloat")];
    if (values.length !== ticks.length) throw this.damaged(record, `${ticks.length} times and ${values.length} values`);
    const times = this.allocate(ticks.length);
    for (let i = 0; i < times.length; i++) times[i] = ticks[i] / this.ticksPerSecond;
    // The curve keeps the record's parts, so that they go when its take is done.
    const parts = new PlainRecord(record.name, record.place, record.children);
    record.release();
    if (allFinite(times) && isFlat(values, parts)) return new FlatCurve(times.sort(), values[0]);
    return this.finish(parts, times, values, () => this.keysOfArrays(parts, times, values));
  }

  private keysOfArrays(record: FbxRecord, times: Float64Array, values: ArrayLike<number>): RuledKey[] {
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

  /** Version 6100: one list, in which letters say what follows each time and value. */
  fromList(channel: FbxRecord): Curve | undefined {
    const list = channel.child("Key");
    const keys: RuledKey[] = [];
    let cursor = 0;
    const number = (): number => list?.number(cursor++) ?? Number.NaN;
    const letter = (allowed: string): string => {
      const next = list?.values[cursor];
      return typeof next === "string" && next.length === 1 && allowed.includes(next) ? `${list?.values[cursor++]}` : "";
    };
    while (list && cursor < list.values.length) {
      const key = {
        time: number() / this.ticksPerSecond,
        value: number(),
        outSlope: 0,
        nextSlope: 0,
        outWeight: EVEN_WEIGHT,
        nextWeight: EVEN_WEIGHT,
      };
      const type = letter("CLU");
      if (!type)
        throw this.damaged(list, `a key of the unknown type ${JSON.stringify(list.text(cursor).slice(0, 20))}`);
      if (type !== "U") {
        keys.push({ ...key, interpolation: type === "L" ? "linear" : letter("ns") === "n" ? "next" : "step" });
        continue;
      }
      const tangent = letter("sbapqdt");
      const parameters: number[] = [];
      for (
        let count = tangent === "t" ? 3 : tangent === "a" ? 0 : 2;
        count > 0 && typeof list.values[cursor] === "number";
        count--
      )
        parameters.push(number());
      const weights = tangent === "t" ? "n" : letter("nalrc");
      if (weights === "a" || weights === "r") key.outWeight = clamp(number());
      if (weights === "a" || weights === "l") key.nextWeight = clamp(number());
      const [first = 0, second = 0, third = 0] = parameters;
      keys.push({
        ...key,
        interpolation: "cubic",
        outSlope: first,
        nextSlope: second,
        rule: listedRule(tangent, first, second, third),
      });
    }
    return this.fromKeys(channel, keys);
  }

  private fromKeys(record: FbxRecord, keys: RuledKey[]): Curve | undefined {
    const times = Float64Array.from(keys, (key) => key.time);
    return this.finish(
      record,
      times,
      Float64Array.from(keys, (key) => key.value),
      () => keys,
    );
  }

  private finish(
    record: FbxRecord,
    times: Float64Array,
    values: ArrayLike<number>,
    readKeys: () => RuledKey[],
  ): Curve | undefined {
    if (times.length === 0) return undefined;
    let isSorted = true;
    for (let i = 0; i < times.length; i++) {
      if (!Number.isFinite(times[i] + values[i]))
        throw this.context.error("not-a-number", "a key of this curve is NaN or infinite.", record.place);
      if (i > 0 && times[i] < times[i - 1]) isSorted = false;
    }
    if (!isSorted)
      return this.fromKeys(
        record,
        readKeys().sort((a, b) => a.time - b.time),
      );
    const extrapolation = (name: string): Extrapolation => {
      const block = record.child(name);
      if (!block) return CONSTANT;
      return { mode: block.child("Type")?.text() ?? "C", repeats: block.child("Repetition")?.number() ?? -1 };
    };
    const tabulateKeys = (): Float64Array => tabulate(resolveTangents(readKeys()), (length) => this.allocate(length));
    return new KeyedCurve(
      times,
      values,
      tabulateKeys,
      extrapolation("Pre-Extrapolation"),
      extrapolation("Post-Extrapolation"),
    );
  }

  /** Curves share their memory, since a buffer for each is costly. */
  private allocate(length: number): Float64Array {
    if (length > this.spare.length) this.spare = new Float64Array(Math.max(length, 8192));
    const values = this.spare.subarray(0, length);
    this.spare = this.spare.subarray(length);
    return values;
  }

  private damaged(record: FbxRecord, cause: string): Error {
    return this.context.error("bad-curve", `this curve is damaged: it has ${cause}.`, record.place);
  }
}

/** Whether all keys have one value and no slope, as for most translations and scales of a skeleton. */
function isFlat(values: ArrayLike<number>, record: FbxRecord): boolean {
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

function listedRule(tangent: string, first: number, second: number, third: number): TangentRule | undefined {
  if (tangent === "s" || tangent === "b") return undefined;
  if (tangent === "t") return { kind: "tcb", tension: first, continuity: second, bias: third };
  return {
    kind: "auto",
    outBias: first,
    nextBias: second,
    clamps: false,
    clampsProgressively: tangent === "a" || tangent === "q",
    isTimeIndependent: tangent === "a",
  };
}

/** From key version 4008 on, ASCII files write each float's bits as a whole number. */
function floatsOf(stored: ArrayLike<number>, keyVersion: number): Float32Array {
  if (stored instanceof Float32Array) return stored;
  const holdsBits = keyVersion >= 4008 && Array.from(stored).every(Number.isInteger);
  return holdsBits ? new Float32Array(Int32Array.from(stored).buffer) : Float32Array.from(stored);
}
