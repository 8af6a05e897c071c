import { existsSync } from "node:fs";
import { access, constants, mkdir, readdir, rename, rm } from "node:fs/promises";
import { join } from "node:path";
import { readBytes, withFileErrors, writeWhole } from "@ai4anim/animation/node";
import type { LossHistory } from "../../plots/loss-history.js";
import type { Trainer } from "../trainer.js";
import { restoreCheckpoint, writeCheckpoint } from "./checkpoint.js";

/** The name of the checkpoint in the folder of a run. */
export const CHECKPOINT_FILE = "checkpoint.npz";
const PREVIOUS_FILE = "checkpoint.previous.npz";
/** What a process that is killed while writing leaves behind. */
const DRAFT = /^\.[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}\.part$/;

/** The folder of one run, with its checkpoint and loss curves. Each file is replaced whole or not at all. */
export class RunFolder {
  readonly checkpointPath: string;
  /** The step of this run's checkpoint, once it has one. */
  savedStep: number | undefined;

  constructor(
    private readonly folder: string,
    private readonly trainer: Trainer,
    private readonly state: { run: string; history: LossHistory },
  ) {
    this.checkpointPath = join(folder, CHECKPOINT_FILE);
  }

  /** Finds out now, and not after the training, whether the folder can be written. */
  prepare(): Promise<void> {
    const { folder } = this;
    return withFileErrors(folder, async () => {
      await mkdir(folder, { recursive: true });
      await access(folder, constants.W_OK);
      for (const name of await readdir(folder)) if (DRAFT.test(name)) await rm(join(folder, name), { force: true });
    });
  }

  /** Does nothing if the run was stopped before its first checkpoint. */
  async restore(): Promise<void> {
    const fileName = this.checkpointPath;
    if (!existsSync(fileName)) return;
    restoreCheckpoint(this.trainer, await readBytes(fileName), { ...this.state, fileName });
    this.savedStep = this.trainer.steps;
  }

  async save(): Promise<void> {
    const path = this.checkpointPath;
    // Whoever forgot to resume can still go back to the earlier run.
    if (this.savedStep === undefined && existsSync(path))
      await withFileErrors(path, () => rename(path, join(this.folder, PREVIOUS_FILE)));
    await writeWhole(path, writeCheckpoint(this.trainer, this.state));
    this.savedStep = this.trainer.steps;
    await this.saveCurves();
  }

  async saveCurves(): Promise<void> {
    const { history } = this.state;
    if (history.curves.length === 0) return;
    await writeWhole(join(this.folder, "loss.csv"), history.toCsv());
    await writeWhole(join(this.folder, "loss.svg"), history.toSvg());
  }
}
