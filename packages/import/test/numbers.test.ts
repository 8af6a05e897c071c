import fc from "fast-check";
import { expect, test } from "vitest";
import { halfCosine, halfSine } from "../src/common/euler.js";
import { NumberScanner } from "../src/common/numbers.js";
import { Lines } from "../src/common/text.js";

test("half-angle sines and cosines are right to 1e-10, for any number of turns", () => {
  for (let degrees = -1500; degrees <= 1500; degrees += 0.75) {
    const half = (degrees * Math.PI) / 360;
    expect(Math.hypot(halfSine(degrees) - Math.sin(half), halfCosine(degrees) - Math.cos(half))).toBeLessThan(1e-10);
  }
});

test("a row of numbers in any mix of forms reads as JavaScript reads each", () => {
  const word = fc.stringMatching(/^[-+]?(\d{1,11}(\.\d{0,14})?|\.\d{1,9})([eE][-+]?\d)?$/);
  const property = fc.property(
    fc.array(word, { minLength: 1 }),
    fc.constantFrom(" ", "\t", "   "),
    fc.constantFrom("", "\n1"),
    (words, gap, rest) => {
      const row = words.join(gap);
      const values = new Float64Array(words.length);
      expect(new NumberScanner(Buffer.from(row + rest), true).row(0, row.length, values)).toBe(words.length);
      for (const [i, value] of values.entries())
        expect(Math.abs(value - words[i])).toBeLessThanOrEqual(1e-15 * Math.abs(value));
    },
  );
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test.for([Buffer, Uint8Array])("lines end in any mix of CR, LF and CRLF", (Type) => {
  const lines = new Lines(Type.from(Buffer.from("a\rb\r\n\r\nc\nd \r\r e")));
  const found = [];
  while (lines.next()) found.push(`${lines.line}${lines.text()}`);
  expect(found).toEqual(["1a", "2b", "4c", "5d", "7e"]);
});
