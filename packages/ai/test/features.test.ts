import { FeatureLayout, FeatureReader, FeatureWriter, RunningStatistics } from "@ai4anim/ai";
import { indices, quatFromEuler } from "@ai4anim/math";
import { expectClose } from "@ai4anim/testing";
import { describe, expect, test } from "vitest";

describe("features", () => {
  test("a layout packs by name, and refuses a block of the wrong size", () => {
    const layout = new FeatureLayout([
      { name: "a", shape: [1] },
      { name: "b", shape: [2, 1] },
    ]);
    expectClose(layout.pack(new Float32Array(6), { b: [2, 3], a: [1] }, 1), [0, 0, 0, 1, 2, 3]);
    expectClose(layout.unpack(Float32Array.of(0, 0, 0, 1, 2, 3), 1), { a: [1], b: [2, 3] });
    expect(() => layout.pack(new Float32Array(3), { a: [1], b: [2] })).toThrow(
      'Feature "b" has 1 values where 2 are needed',
    );
  });

  test("a writer refuses overflow and gaps, and its rotations read back", () => {
    expect(() => new FeatureWriter(2).write([1, 2, 3])).toThrow(/do not fit/);
    expect(() => new FeatureWriter(2).write([1]).finish()).toThrow(/Only 1 of 2/);
    const rotations = [1, 2, 3, 4].flatMap((n) => quatFromEuler([0.1 * n, 0.2, 0.3]));
    expectClose(
      new FeatureReader(new FeatureWriter(12, 2).writeRotations(rotations).finish(), 2).readRotations(2),
      rotations,
    );
  });

  test("reserved columns lie between the blocks around them, in every row", () => {
    const writer = new FeatureWriter(4, 2).write([1, 5]);
    const { data, start, stride } = writer.reserve(2);
    data.set([2, 3], start);
    data.set([6, 7], start + stride);
    expect([...writer.write([4, 8]).finish()]).toEqual([1, 2, 3, 4, 5, 6, 7, 8]);
    expect(() => writer.reserve(1)).toThrow(/do not fit/);
  });

  test("statistics leave their input alone, and stay exact far from zero", () => {
    const rows = Float32Array.from(indices(10_000), (i) => 1e6 + (i % 2));
    const statistics = new RunningStatistics(1);
    statistics.update(rows);
    expectClose([rows[0], statistics.mean, statistics.deviation], [1e6, 1e6 + 0.5, 0.5], 1e-4);
  });
});
