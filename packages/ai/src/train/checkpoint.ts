import { NpzArchive, writeNpz } from "@ai4anim/animation";
import { InputError } from "@ai4anim/math";
import type { Trainer } from "./trainer.js";

const CHECKPOINT_VERSION = 1;

/** Everything that training needs in order to go on exactly, as a data-only NPZ. `run` says which run it belongs to. */
export function writeCheckpoint(trainer: Trainer, run = ""): Uint8Array {
  const arrays = Object.entries(stateOf(trainer)).map(([key, data]) => [key, { shape: [data.length], data }]);
  return writeNpz(
    {
      version: { shape: [], data: Int32Array.of(CHECKPOINT_VERSION) },
      run: { shape: [], data: [run] },
      parameters: { shape: [], data: [describeParameters(trainer)] },
      steps: { shape: [], data: Int32Array.of(trainer.steps) },
      ...Object.fromEntries(arrays),
    },
    { compress: false },
  );
}

/** Loads a checkpoint into a trainer of the same network and run. A refused checkpoint changes nothing. */
export function restoreCheckpoint(
  trainer: Trainer,
  bytes: Uint8Array,
  options: { run?: string; fileName?: string } = {},
): void {
  const { run = "", fileName = "checkpoint.npz" } = options;
  const archive = new NpzArchive(bytes, { fileName });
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
  const [steps] = archive.numbers("steps", []);
  const copies = Object.entries(stateOf(trainer)).map(([key, target]) => ({
    target,
    stored: archive.numbers(key, [target.length]),
  }));
  for (const { target, stored } of copies) target.set(stored);
  trainer.optimizer.steps = steps;
}

function stateOf({ optimizer, model }: Trainer): Record<string, Float32Array | Float64Array> {
  return {
    optimizer: optimizer.state,
    input_statistics: model.inputStatistics.state,
    output_statistics: model.outputStatistics.state,
  };
}

function describeParameters({ model }: Trainer): string {
  return model.network.parameters.map(({ name, shape }) => `${name}[${shape}]`).join(" ");
}
