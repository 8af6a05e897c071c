import type { Comparison } from "./compare.js";
import { OURS } from "./contenders.js";

export type Cells = Readonly<Record<string, string | number>>;

const threeDigits = (value: number): number => Number(value.toPrecision(3));
const asFactor = (ratio: number | undefined): string => (ratio === undefined ? "" : `${threeDigits(ratio)}×`);

/** A Markdown table, with the keys as its head. */
export function formatTable(rows: readonly Cells[]): string {
  const head = Object.keys(rows[0]);
  const body = rows.map((row) =>
    Object.values(row).map((cell) => `${typeof cell === "number" ? threeDigits(cell) : cell}`),
  );
  const widths = head.map((name, column) => Math.max(name.length, ...body.map((cells) => cells[column].length)));
  return [head, widths.map((width) => "-".repeat(width)), ...body]
    .map((cells) => `| ${cells.map((cell, column) => cell.padEnd(widths[column])).join(" | ")} |`)
    .join("\n");
}

export function formatComparison({ results, absent }: Comparison): string {
  const notes = [...new Set(results.flatMap((result) => result.note ?? []))];
  const markOf = (note: string): string => "*".repeat(notes.indexOf(note) + 1);
  const rows = results.map(
    ({ title, note, milliseconds: { [OURS]: ours, ...peers }, ratio, bestRatio, target, verdict }) => ({
      Work: note ? `${title} ${markOf(note)}` : title,
      "ai4anim, ms": ours ?? "no input file",
      "Peers, ms": Object.entries(peers)
        .map(([name, time]) => `${name} ${time === null ? "absent" : threeDigits(time)}`)
        .join(", "),
      Ratio: asFactor(ratio),
      "Best rounds": asFactor(bestRatio),
      Target: target === undefined ? "" : `${target}×, ${verdict}`,
    }),
  );
  return [
    formatTable(rows),
    ...notes.map((note) => `${markOf(note)} ${note}`),
    ...Object.entries(absent).map(([name, cause]) => `${name} is absent: ${cause}`),
  ].join("\n\n");
}
