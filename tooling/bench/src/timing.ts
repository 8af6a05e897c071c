import { quantile } from "@ai4anim/math";

/** Milliseconds for each kind of work. */
export type Timings = Record<string, number>;

/** One piece of work. Where it stands for several, as a frame of a crowd does, `share` is the part that counts. */
export interface Work {
  run(): unknown;
  readonly share?: number;
}

/** What a contender can do, by name. Each is set up only when it is asked for. */
export type Works = Record<string, () => Work | Promise<Work>>;

const [WARM_UP_MS, ROUND_MS, ROUNDS] = [2000, 60, 7];

export function median(values: readonly number[]): number {
  return quantile(values, 0.5);
}

/** Of all threads, so that neither a busy machine nor work in the background distorts a ratio. */
export function processorMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Milliseconds per call. Awaiting costs as much as the shortest works do, so only a promise is awaited. */
async function repeat({ run }: Work, times: number): Promise<number> {
  const start = processorMs();
  for (let i = 0; i < times; i++) {
    const result = run();
    if (result instanceof Promise) await result;
  }
  return (processorMs() - start) / times;
}

/** The median processor time of one call, once the compiler has warmed up. */
export async function time(work: Work): Promise<number> {
  await repeat(work, 1);
  let times = 1;
  for (const start = processorMs(); processorMs() - start < WARM_UP_MS; ) {
    const each = await repeat(work, times);
    times = Math.min(4 * times, Math.ceil(ROUND_MS / each));
  }
  const rounds: number[] = [];
  while (rounds.length < ROUNDS) rounds.push(await repeat(work, times));
  return median(rounds) * (work.share ?? 1);
}
