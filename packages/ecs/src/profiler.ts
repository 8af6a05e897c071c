import { InputError } from "@ai4anim/math";

/** What one named section has cost, in seconds. */
export interface ProfileSection {
  readonly name: string;
  readonly count: number;
  readonly total: number;
  readonly mean: number;
}

/** Adds up the time spent in named sections. */
export class Profiler {
  private readonly totals = new Map<string, { count: number; total: number }>();
  private readonly started = new Map<string, number[]>();

  /** `now` gives the time in seconds. */
  constructor(private readonly now: () => number = () => performance.now() / 1000) {}

  start(name: string): void {
    this.started.set(name, [...(this.started.get(name) ?? []), this.now()]);
  }

  end(name: string): void {
    const start = this.started.get(name)?.pop();
    if (start === undefined) throw new InputError("bad-section", `The section "${name}" was not started.`);
    const { count, total } = this.totals.get(name) ?? { count: 0, total: 0 };
    this.totals.set(name, { count: count + 1, total: total + this.now() - start });
  }

  /** Times a function, until its promise settles if it returns one. */
  measure<Result>(name: string, task: () => Result): Result {
    let endsLater = false;
    this.start(name);
    try {
      const result = task();
      if (!(result instanceof Promise)) return result;
      endsLater = true;
      return result.finally(() => this.end(name)) as Result;
    } finally {
      if (!endsLater) this.end(name);
    }
  }

  /** The costliest first. */
  report(): ProfileSection[] {
    return [...this.totals]
      .map(([name, { count, total }]) => ({ name, count, total, mean: total / count }))
      .sort((a, b) => b.total - a.total);
  }

  reset(): void {
    this.totals.clear();
  }
}
