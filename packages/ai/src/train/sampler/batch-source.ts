/** Batches by number, on through all epochs. A number must always give the same batch, or a run cannot be resumed. */
export interface BatchSource<Features> {
  readonly batchesPerEpoch: number;
  batch(index: number): Features | Promise<Features>;
  /** The batches from `start` up to, but without, `end`, for a source that can work ahead. */
  batches?(start: number, end: number): AsyncIterable<Features>;
}

export async function* batchesOf<Features>(
  source: BatchSource<Features>,
  start: number,
  end: number,
): AsyncGenerator<Features> {
  if (source.batches) yield* source.batches(start, end);
  else for (let index = start; index < end; index++) yield await source.batch(index);
}
