/** The results of `start` for each number from `first` up to, but without, `end`. Up to `ahead` are under way at once. */
export async function* inOrder<Result>(
  first: number,
  end: number,
  ahead: number,
  start: (index: number) => Promise<Result>,
): AsyncGenerator<Result> {
  const pending: Promise<Result>[] = [];
  for (let next = first; next < end || pending.length > 0; ) {
    while (next < end && pending.length < ahead) {
      const result = start(next++);
      // A failure is thrown when its turn comes, or never if the caller stops first.
      result.catch(() => {});
      pending.push(result);
    }
    yield await (pending.shift() as Promise<Result>);
  }
}
