import { readFileSync } from "node:fs";
import { describe, test } from "vitest";
import { expectClose, flatten, type Tolerance } from "./compare.js";
import { hasShared, sharedPath } from "./shared.js";

interface ReferenceCase {
  readonly id: string;
  readonly op: string;
  readonly inputs: unknown;
  readonly outputs: Record<string, unknown>;
  /** The outputs with a known fault of the reference mended. */
  readonly corrected?: Record<string, unknown>;
  readonly tolerance?: Tolerance;
}

/** Computes a case's outputs by name, or its lone result. `expected` is only for cases that say there which steps they list. */
export type Adapter = (inputs: never, expected: never) => unknown;

export interface SuiteOptions {
  /** The operations to test here. Default: all. */
  only?: RegExp;
  /** Changes what a case is held against. Every use must give its reason. */
  amend?: (expected: Record<string, unknown>, id: string) => Record<string, unknown>;
}

/** One test per case of a reference suite. An operation with no adapter fails. */
export function referenceSuite(name: string, adapters: Record<string, Adapter>, options: SuiteOptions = {}): void {
  const { only = /./, amend = (expected) => expected } = options;
  if (!hasShared) {
    test.skip(`reference values: ${name} (needs the shared data)`);
    return;
  }
  const suite: { tolerance: Tolerance; cases: ReferenceCase[] } = JSON.parse(
    readFileSync(sharedPath("reference/values", `${name}.json`), "utf8"),
  );
  describe(`reference values: ${name}`, () => {
    test.for(suite.cases.filter(({ op }) => only.test(op)))(
      "$id $op",
      async ({ id, op, inputs, outputs, corrected, tolerance }) => {
        if (!adapters[op]) throw new Error(`There is no adapter for "${op}".`);
        const expected = amend({ ...outputs, ...corrected }, id);
        const actual = await adapters[op](inputs as never, expected as never);
        expectClose("result" in expected ? { result: actual } : actual, expected, tolerance ?? suite.tolerance);
      },
    );
  });
}

export function referenceFile(path: string): Uint8Array {
  return readFileSync(sharedPath("reference", path));
}

/** Between the reference's row-major matrices and our column-major ones; it is its own inverse. */
export function transposed(matrices: unknown, size: 3 | 4): Float32Array {
  const values = flatten(matrices);
  return Float32Array.from(values, (_, i) => {
    const within = i % (size * size);
    return values[i - within + (within % size) * size + Math.floor(within / size)];
  });
}

export function radians(degreeValues: unknown): number[] {
  return flatten(degreeValues).map((angle) => (angle * Math.PI) / 180);
}

export function degrees(radianValues: unknown): number[] {
  return flatten(radianValues).map((angle) => (angle * 180) / Math.PI);
}
