import { type Command, InvalidArgumentError, Option } from "commander";
import * as parse from "./arguments.js";
import { addReadingFlags, type ReadingFlags } from "./reading-flags.js";

/** The flags of every command that prepares clips for training. */
export interface CaptureFlags extends ReadingFlags {
  out: string;
  seed: number;
  holdout?: number;
  manifest?: string;
  rig?: string;
}

/** Adds `download`, `train` and `features`. */
export function addTrainingCommands(program: Command): void {
  program
    .command("download")
    .description("download the clips that a manifest lists, ready for train")
    .argument("[manifest]", "a manifest with sources (default: that of the shipped model)")
    .requiredOption("--out <dir>", "the folder for the clips; run it again to go on where it stopped")
    .option("--mirror <url>", "take every file from this copy of such a folder, and not from its source")
    .action(async (manifest, options) => (await import("./commands/download.js")).download(manifest, options));

  addCaptureFlags(program.command("train"), "the folder to write the model to")
    .description("train a locomotion controller from a folder of clips or a manifest")
    .option("--steps <n>", "training steps", parse.count)
    .option("--resume", "go on from the checkpoint of an interrupted run")
    .option("--checkpoint-every <seconds>", "default: 30", parse.positive)
    .option("--learning-rate <rate>", "at its peak (default: 0.0015, or 0.004 for loops)", parse.positive)
    .addOption(new Option("--backend <name>", "default: onnx").choices(["onnx", "tfjs-node", "eager"]))
    .option("--provider <name>", "ONNX Runtime's execution provider, such as cuda (default: the CPU)")
    .option("--threads <n>", "ONNX Runtime's threads (default: one per core, up to 4)", parse.threads)
    .action(async (data, options) => (await import("./commands/train.js")).train(data, options));

  addCaptureFlags(program.command("features"), "the folder to write the arrays to")
    .description("write a controller's training data as .npy arrays with their layout, to train elsewhere")
    .option("--rows <n>", "training rows (default: four for each frame)", parse.count)
    .option("--shard-rows <n>", "rows in each file, up to 1 GB of them (default: about 64 MB)", parse.count)
    .action(async (data, options) => (await import("./commands/features.js")).features(data, options));
}

function addCaptureFlags(command: Command, out: string): Command {
  return addReadingFlags(command)
    .argument("<data>", "a folder of clips, a file of takes, or a manifest")
    .requiredOption("--out <dir>", out)
    .option("--seed <n>", "the same seed gives the same result", parse.seed, 1)
    .option(
      "--holdout <share>",
      "the most to keep for validation (default: what exceeds ten minutes, up to 0.05)",
      share,
    )
    .option("--manifest <file>", "a manifest whose files are in the data folder")
    .option(
      "--rig <file>",
      "a rig file that overrides what is recognised (default: rig.json among the clips, or above them)",
    );
}

function share(text: string): number {
  const value = text.trim() === "" ? Number.NaN : Number(text);
  if (!(value >= 0 && value < 1)) throw new InvalidArgumentError("Give a share from 0 to below 1.");
  return value;
}
