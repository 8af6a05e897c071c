/** A source of whole numbers from 0 to below `count`. */
export interface IntegerSource {
  integer(count: number): number;
}

const ODD_WORDS = [
  "0",
  "-1",
  "1e30",
  "1e999",
  "nan",
  "99999999999999999999",
  "4294967295",
  "{",
  "}",
  '"',
  "\n",
  "*",
  ":",
  ",",
];

/** A copy with one to three random faults: changed, dropped or repeated bytes, an odd number, or a cut. */
export function mutate(original: Uint8Array, random: IntegerSource): Uint8Array {
  let bytes = Buffer.from(original);
  for (let faults = 1 + random.integer(3); faults > 0; faults--) {
    const at = random.integer(bytes.length);
    const span = 1 + random.integer(40);
    const replace = (start: number, length: number, by: ArrayLike<number>): Buffer<ArrayBuffer> =>
      Buffer.concat([bytes.subarray(0, start), Uint8Array.from(by), bytes.subarray(start + length)]);
    const number = /-?\d[\d.]*/.exec(bytes.toString("latin1", at, at + 200));
    const edits = [
      () => replace(at, 1, [random.integer(256)]),
      () => replace(at, 4, [255, 255, 255, 127]),
      () => replace(at, span, []),
      () => replace(at, 0, bytes.subarray(at, at + span)),
      () => replace(at, bytes.length, []),
      ...[0, 1].map(
        () => () =>
          replace(
            at + (number?.index ?? 0),
            number?.[0].length ?? 0,
            Buffer.from(ODD_WORDS[random.integer(ODD_WORDS.length)]),
          ),
      ),
    ];
    bytes = edits[random.integer(edits.length)]();
  }
  return bytes;
}
