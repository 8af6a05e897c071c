import { pMapIterable } from "p-map";

/** The results of `start` for each number from `first` up to, but without, `end`. Up to `ahead` are under way at once. */
export async function* inOrder<Result>(
  first: number,
  end: number,
  ahead: number,
  start: (index: number) => Promise<Result>,
): AsyncGenerator<Result> {
  let next = first;
  const numbers = function* (): Generator<number> {
    while (next < end) yield next++;
  };
  try {
    yield* pMapIterable(numbers(), (index) => start(index), { concurrency: ahead }) as AsyncIterable<Result>;
  } finally {
    // Nothing more is started for a caller that has stopped.
    next = end;
  }
}
