import { createHash } from "node:crypto";
import { type NpyArray, NpzArchive, writeNpz } from "@ai4anim/animation";
import { InputError, indices } from "@ai4anim/math";
import type { LossHistory, LossKind } from "../../plots/loss-history.js";
import type { Trainer } from "../trainer.js";

const CHECKPOINT_VERSION = 1;

type Numbers = Float32Array | Float64Array | Int32Array;

interface CheckpointOptions {
  /** Says which run it belongs to. A checkpoint of another is refused. */
  run?: string;
  /** Is stored, and restored in place. */
  history?: LossHistory;
}

/** Everything that training needs in order to go on exactly, as a data-only NPZ. */
export function writeCheckpoint(trainer: Trainer, { run = "", history }: CheckpointOptions = {}): Uint8Array {
  const curves = history?.curves ?? [];
  const arrays: [string, Numbers][] = [
    ["steps", Int32Array.of(trainer.steps)],
    ...Object.entries(stateOf(trainer)),
    ...curves.flatMap(({ steps, values }, i): [string, Numbers][] => [
      [`loss_steps_${i}`, Int32Array.from(steps)],
      [`loss_values_${i}`, Float64Array.from(values)],
    ]),
  ];
  const text = (value: string): NpyArray => ({ shape: [], data: [value] });
  return writeNpz(
    {
      version: { shape: [], data: Int32Array.of(CHECKPOINT_VERSION) },
      run: text(run),
      parameters: text(describeParameters(trainer)),
      loss_names: { shape: [curves.length], data: curves.map(({ name }) => name) },
      loss_kinds: { shape: [curves.length], data: curves.map(({ kind }) => kind) },
      sha256: text(digestOf(arrays.map(([, data]) => data))),
      ...Object.fromEntries(arrays.map(([key, data]) => [key, { shape: [data.length], data }])),
    },
    { compress: false },
  );
}

/** Loads a checkpoint into a trainer of the same network and run. A refused checkpoint changes nothing. */
export function restoreCheckpoint(
  trainer: Trainer,
  bytes: Uint8Array,
  options: CheckpointOptions & { fileName?: string } = {},
): void {
  const { run = "", fileName = "checkpoint.npz", history } = options;
  const archive = new NpzArchive(bytes, { fileName, limits: { decompressedBytes: Math.max(1, bytes.length) } });
  const [version] = archive.numbers("version", []);
  if (version > CHECKPOINT_VERSION) {
    const cause = `this checkpoint has format version ${version}, and this release reads up to version ${CHECKPOINT_VERSION}.`;
    throw new InputError("newer-version", `${fileName}: ${cause} Update ai4anim.`);
  }
  const [storedRun] = archive.strings("run");
  if (storedRun !== run || archive.strings("parameters")[0] !== describeParameters(trainer)) {
    const cause = storedRun === run ? "another network" : `another run (${storedRun}; this one has ${run})`;
    throw new InputError(
      "other-run",
      `${fileName}: it belongs to ${cause}. Resume with the same clips and settings, or start afresh.`,
    );
  }
  const [names, kinds] = [archive.strings("loss_names"), archive.strings("loss_kinds")];
  const steps = archive.numbers("steps", [1]);
  const copies = Object.entries(stateOf(trainer)).map(([key, target]) => ({
    target,
    stored: archive.numbers(key, [target.length]),
  }));
  const curves = indices(names.length).map((i) =>
    ["steps", "values"].map((part) => archive.numbers(`loss_${part}_${i}`, [-1])),
  );
  if (digestOf([steps, ...copies.map(({ stored }) => stored), ...curves.flat()]) !== archive.strings("sha256")[0])
    throw archive.error("it is damaged, since its numbers do not match its checksum. Copy it again, or start afresh");

  for (const { target, stored } of copies) target.set(stored);
  trainer.optimizer.steps = steps[0];
  history?.curves.splice(
    0,
    history.curves.length,
    ...curves.map(([at, values], i) => ({
      name: names[i],
      kind: kinds[i] as LossKind,
      steps: [...at],
      values: [...values],
    })),
  );
}

export function digestOf(arrays: readonly Numbers[]): string {
  return arrays.reduce((hash, array) => hash.update(array), createHash("sha256")).digest("hex");
}

function stateOf({ optimizer, model }: Trainer): Record<string, Numbers> {
  return {
    optimizer: optimizer.state,
    input_statistics: model.inputStatistics.state,
    output_statistics: model.outputStatistics.state,
  };
}

function describeParameters({ model }: Trainer): string {
  return model.network.parameters.map(({ name, shape }) => `${name}[${shape}]`).join(" ");
}
