/** Indented JSON, with each list of numbers on one line. */
export function formatJson(value: unknown): string {
  return `${JSON.stringify(value, null, 2).replace(/\[\n[-+\d\s.,e]+\]/g, (list) => list.replace(/\s+/g, ""))}\n`;
}

export function rounded(values: ArrayLike<number>): number[] {
  return Array.from(values, (value) => Number(value.toFixed(5)));
}
