import { messageOf } from "@ai4anim/math";
import { type Contender, OURS } from "./contenders.js";
import type { Row } from "./rows.js";
import { median, type Timings } from "./timing.js";

export type Verdict = "met" | "tie" | "short" | "not measured";

export interface Result extends Omit<Row, "peers"> {
  /** Each contender's median, in milliseconds; null for one that is absent. */
  readonly milliseconds: Readonly<Record<string, number | null>>;
  readonly baseline?: string;
  /** How many times as fast as the baseline we are. */
  readonly ratio?: number;
  /** The same from the best round of each. Where the two differ much, other work disturbed the machine. */
  readonly bestRatio?: number;
  readonly verdict?: Verdict;
}

export interface Comparison {
  readonly results: readonly Result[];
  /** Why each contender that could not run is absent. */
  readonly absent: Readonly<Record<string, string>>;
}

/** Timings are noisy: where the target is to keep up, anything from this ratio to its inverse is a tie. */
const TIE = 0.8;

function judge(ratio: number | undefined, target: number): Verdict {
  if (ratio === undefined) return "not measured";
  if (target === 1 && ratio >= TIE && ratio < 1 / TIE) return "tie";
  return ratio >= target ? "met" : "short";
}

/** Each work has its own turns, but for those of ai4animationpy, whose timer does them all at once. */
function groupIntoTurns(rows: readonly Row[]): Row[][] {
  const groups = new Map<string, Row[]>();
  for (const row of rows) {
    const key = row.peers.includes("ai4animationpy") ? "ai4animationpy" : row.work;
    groups.set(key, [...(groups.get(key) ?? []), row]);
  }
  return [...groups.values()];
}

/** Lets the contenders take turns for some rounds, so that a slow spell of the machine hits them all. */
export function compare(
  rows: readonly Row[],
  contenders: Readonly<Record<string, Contender>>,
  { rounds, onTurn }: { rounds: number; onTurn?: (name: string, works: readonly string[], round: number) => void },
): Comparison {
  const absent: Record<string, string> = {};
  const turns: Record<string, Timings[]> = {};
  const entrantsOf = (row: Row): string[] => [OURS, ...row.peers];
  for (let round = 1; round <= rounds; round++) {
    for (const group of groupIntoTurns(rows)) {
      const works = [...new Set(group.map((row) => row.work))];
      for (const name of new Set(group.flatMap(entrantsOf))) {
        if (name in absent) continue;
        onTurn?.(name, works, round);
        try {
          turns[name] = [...(turns[name] ?? []), contenders[name](works)];
        } catch (error) {
          if (name === OURS) throw error;
          absent[name] = messageOf(error);
        }
      }
    }
  }
  const results = rows.map((row): Result => {
    const timesOf = (name: string): number[] => (turns[name] ?? []).flatMap((timings) => timings[row.work] ?? []);
    const medians = entrantsOf(row).map((name): [string, number | null] => [
      name,
      timesOf(name).length > 0 ? median(timesOf(name)) : null,
    ]);
    const [[, ours], ...peers] = medians;
    const [fastest] = peers.filter((peer): peer is [string, number] => peer[1] !== null).sort((a, b) => a[1] - b[1]);
    const ratio = fastest && ours ? fastest[1] / ours : undefined;
    const bestRatio = ratio && Math.min(...row.peers.flatMap(timesOf)) / Math.min(...timesOf(OURS));
    const { work, title, target, note } = row;
    const verdict = target === undefined ? undefined : judge(ratio, target);
    return {
      work,
      title,
      milliseconds: Object.fromEntries(medians),
      baseline: fastest?.[0],
      ratio,
      bestRatio,
      target,
      verdict,
      note,
    };
  });
  return { results, absent };
}
