import { allFinite } from "@ai4anim/math/internal";
import type { ImportContext } from "../common/context.js";
import { isFlat, keysOfArrays } from "./array-keys.js";
import { type Curve, type Extrapolation, FlatCurve, KeyedCurve, tabulate } from "./curve.js";
import { keysOfList } from "./listed-keys.js";
import { type FbxRecord, PlainRecord } from "./record.js";
import { type RuledKey, resolveTangents } from "./tangents.js";

const CONSTANT: Extrapolation = { mode: "C", repeats: -1 };

/** Reads the two forms in which curves are stored. A record without keys gives no curve. */
export class CurveReader {
  private spare = new Float64Array();

  constructor(
    private readonly context: ImportContext,
    private readonly ticksPerSecond: number,
  ) {}

  /** Version 7000 and later. */
  fromArrays(record: FbxRecord): Curve | undefined {
    const [ticks, values] = [record.numbers("KeyTime"), record.numbers("KeyValueFloat")];
    if (values.length !== ticks.length) throw this.damaged(record, `${ticks.length} times and ${values.length} values`);
    const times = this.allocate(ticks.length);
    for (let i = 0; i < times.length; i++) times[i] = ticks[i] / this.ticksPerSecond;
    // The curve keeps the record's parts, so that they go when its take is done.
    const parts = new PlainRecord(record.name, record.place, record.children);
    record.release();
    if (allFinite(times) && isFlat(values, parts)) return new FlatCurve(times.sort(), values[0]);
    return this.finish(parts, times, values, () => keysOfArrays(parts, times, values));
  }

  /** Version 6100. */
  fromList(channel: FbxRecord): Curve | undefined {
    const list = channel.child("Key");
    return (
      list &&
      this.fromKeys(
        channel,
        keysOfList(list, this.ticksPerSecond, (cause) => this.damaged(list, cause)),
      )
    );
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
