import { existsSync } from "node:fs";
import { chmod, readdir, readFile, rm, stat } from "node:fs/promises";
import { join } from "node:path";
import {
  type FileContent,
  type ReplaceOptions,
  replaceFiles,
  withFileErrors,
  writeDraft,
} from "@ai4anim/animation/node";
import { InputError } from "@ai4anim/math";
import type { LossHistory } from "../../plots/loss-history.js";
import type { Trainer } from "../trainer.js";
import { restoreCheckpoint, writeCheckpoint } from "./checkpoint.js";

/** The name of the checkpoint in the folder of a run. */
export const CHECKPOINT_FILE = "checkpoint.npz";
/** The stems of the loss files: their own, and the one that they wait under while others have that. */
const [CURVES, WAITING_CURVES] = ["loss", "checkpoint.loss"];
const curveFiles = (stem: string): string[] => [`${stem}.csv`, `${stem}.svg`];
/** What earlier releases left behind if they were killed while writing. */
const OLD_DRAFT = /^\.[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}\.part$/;

/** What a finished run leaves in its folder beside the loss curves. What was there is kept, by default in `previous-N`. */
export interface RunResults extends Pick<ReplaceOptions, "inputs" | "outdated" | "keepAs"> {
  /** By name. */
  readonly files: Readonly<Record<string, FileContent>>;
}

/** The folder of one run, with its checkpoint and loss curves. An earlier run's results stay until this one has its own. */
export class RunFolder {
  readonly checkpointPath: string;
  /** The step of this run's checkpoint, once it has one. */
  savedStep: number | undefined;
  /** What `loss.csv` holds if it is this run's, and nobody has changed it. */
  private savedCsv: string | undefined;
  private wereCurvesInUse = false;

  constructor(
    private readonly folder: string,
    private readonly trainer: Trainer,
    private readonly state: { run: string; history: LossHistory },
    private readonly warn: (message: string) => void = console.warn,
  ) {
    this.checkpointPath = join(folder, CHECKPOINT_FILE);
  }

  /** With `resume`, restores the checkpoint, unless the run was stopped before its first. */
  async open(resume = false): Promise<void> {
    const { folder, checkpointPath: fileName } = this;
    for (const name of await readdir(folder)) if (OLD_DRAFT.test(name)) await rm(join(folder, name), { force: true });
    if (!resume || !existsSync(fileName)) return;
    const bytes = await withFileErrors(fileName, () => readFile(fileName));
    restoreCheckpoint(this.trainer, bytes, { ...this.state, fileName });
    this.savedStep = this.trainer.steps;
    this.savedCsv = this.state.history.toCsv();
  }

  async save(): Promise<void> {
    await this.saveCurves({ [CHECKPOINT_FILE]: writeCheckpoint(this.trainer, this.state) });
    this.savedStep = this.trainer.steps;
    // It has the mode of the one before, and a read-only one would be kept again at every save.
    const { mode } = await stat(this.checkpointPath);
    if ((mode & 0o200) === 0) await chmod(this.checkpointPath, mode | 0o200);
  }

  async saveCurves(files: RunResults["files"] = {}): Promise<void> {
    const options: ReplaceOptions = {
      // Whoever forgot to resume can still go back to the earlier run.
      mayReplace: (name) => name !== CHECKPOINT_FILE || this.savedStep !== undefined,
      keepAs: (name, number) => name.replace(/(?=\.\w+$)/, number === 1 ? ".previous" : `.previous-${number}`),
    };
    if (!this.wereCurvesInUse && (await this.ownsCurves())) await this.writeWithCurves(files, options);
    else await this.write({ ...files, ...this.curvesAs(WAITING_CURVES) }, options);
  }

  /** Puts the results and the curves in the place of an earlier run's, all or none. */
  async finish({ files, outdated = [], ...options }: RunResults = { files: {} }): Promise<void> {
    const own = [...curveFiles(WAITING_CURVES), ...((await this.ownsCurves()) ? curveFiles(CURVES) : [])];
    await this.writeWithCurves(files, {
      keepAs: (name, number) => `previous-${number}/${name}`,
      ...options,
      outdated: [...outdated, ...curveFiles(WAITING_CURVES)],
      mayReplace: (name) => own.includes(name),
    });
  }

  private async ownsCurves(): Promise<boolean> {
    const [csv, svg] = curveFiles(CURVES).map((name) => join(this.folder, name));
    const info = await stat(csv).catch(() => undefined);
    if (!info) return !existsSync(svg);
    return (info.mode & 0o200) !== 0 && (await readFile(csv, "utf8").catch(() => "")) === this.savedCsv;
  }

  /** A spreadsheet that has the curves open must not end the run. */
  private async writeWithCurves(files: RunResults["files"], options: ReplaceOptions): Promise<void> {
    try {
      await this.write({ ...files, ...this.curvesAs(CURVES) }, options);
      this.savedCsv = this.state.history.toCsv();
    } catch (error) {
      if (!(error instanceof InputError && error.code === "file-in-use")) throw error;
      await this.write({ ...files, ...this.curvesAs(WAITING_CURVES) }, options);
      if (!this.wereCurvesInUse)
        this.warn(`${join(this.folder, CURVES)}.csv is in use, so the curves are in ${WAITING_CURVES}.csv.`);
      this.wereCurvesInUse = true;
    }
  }

  private curvesAs(stem: string): RunResults["files"] {
    const { history } = this.state;
    const [csv, svg] = curveFiles(stem);
    return history.curves.length === 0 ? {} : { [csv]: history.toCsv(), [svg]: history.toSvg() };
  }

  private write(files: RunResults["files"], options: ReplaceOptions): Promise<void> {
    const fill = async (drafts: string): Promise<void> => {
      for (const [name, content] of Object.entries(files)) await writeDraft(drafts, name, content);
    };
    return replaceFiles(this.folder, fill, { ...options, onWarning: this.warn });
  }
}
