import { ROOT_MOTION_MODES } from "@ai4anim/animation";
import { addLaunchFlags } from "@ai4anim/launcher/flags";
import { Command, Option } from "commander";
import { version } from "../package.json";
import { actionsOption } from "./action-flags.js";
import * as parse from "./arguments.js";
import { addCharacterFlags } from "./character-flags.js";
import { addReadingFlags } from "./reading-flags.js";
import { styleOption } from "./style-flags.js";
import { addTrainingCommands } from "./training-commands.js";

/** Each command is loaded when it is run, so that inspecting a file does not wait for the training stack. */
export function createProgram(): Command {
  const program = new Command("ai4anim")
    .description("Motion capture in, a controllable character out.")
    .version(version)
    .showHelpAfterError("Add --help for the usage.")
    .exitOverride();

  addReadingFlags(program.command("inspect"))
    .description("show a file's skeleton, recognised rig, units, clips and problems")
    .argument("<file>", "a BVH, FBX, glTF, GLB, AMC or NPZ file")
    .option("--json", "print JSON")
    .option("--raw", "list every node, and leave a BVH in its own units and axes")
    .option("--fps <n>", "resample to this rate", parse.framerate)
    .option("--at <times>", "with --json, the poses at these seconds, such as 0,0.5", parse.times)
    .option("--rig <file>", "a rig file that overrides what is recognised")
    .action(async (file, options) => (await import("./commands/inspect.js")).inspect(file, options));

  addCharacterFlags(addReadingFlags(program.command("convert")))
    .description("convert files or whole folders to NPZ, GLB, FBX or BVH, and clean them up")
    .argument("[inputs...]", "files and folders")
    .option("--out <path>", "a folder, or a file for one input (default for a folder: NPZ, GLB, FBX or BVH inside it)")
    .addOption(
      new Option("--format <format>", "default: the extension of --out, or npz").choices(["npz", "glb", "bvh", "fbx"]),
    )
    .option("--scale <s>", "multiply all positions; for a BVH this replaces the guess of its unit", parse.positive)
    .option("--fps <n>", "resample to this rate", parse.framerate)
    .option("--bones <list>", "the joints to keep: names with commas, or a JSON or text file")
    .option("--take <name>", "keep only this take; may be repeated", (name, earlier: string[] = []) => [
      ...earlier,
      name,
    ])
    .option("--trim <from:to>", "keep only these seconds, such as 1.5:4, 2: or :3", parse.timeRange)
    .option("--mirror", "swap left and right")
    .option("--smooth", "take out jitter and spikes")
    .option("--loop", "cut each take to its best cycle, and close it")
    .option("--fix-feet", "stop planted feet from sliding")
    .addOption(new Option("--root-motion <mode>", "default: keep").choices(ROOT_MOTION_MODES))
    .option("--merge", "write all takes, or a JSON manifest's actions, to the one GLB or FBX of --out")
    .option("--no-mesh", "write only the skeleton and the animation")
    .option(
      "--tolerance <metres>",
      "the most that thinning a GLB's keys may move a joint (default: 0.0005)",
      parse.notNegative,
    )
    .option("--filmstrip [file.png]", "also draw each take (default: beside the output)")
    .option("--mannequin", "give a GLB or FBX the mannequin, even where the source has a mesh")
    .option("--rig <file>", "a rig file for the clips")
    .option("--shard <i/n>", "convert only part I of N, counted from 1", parse.shard)
    .option("--force", "also convert what is up to date")
    .option("--workers <n>", "at most 256 (default: one per core)", parse.threads)
    .option("--input_dir <dir>", "the same as giving a folder")
    .addOption(new Option("--output_dir <dir>", "the same as --out").conflicts("out"))
    .action(async (inputs, options) => (await import("./commands/convert.js")).convert(inputs, options));

  addTrainingCommands(program);

  addCharacterFlags(program.command("generate"))
    .description("drive a controller through a control script, and write the motion")
    .requiredOption(
      "--out <file>",
      "a .glb, .fbx, .bvh or .npz file",
      parse.pathEndingIn(".glb", ".fbx", ".bvh", ".npz"),
    )
    .option("--script <file>", "a control script (default: a tour of what the model can do)")
    .option("--model <dir>", "a folder that train wrote (default: the shipped model)")
    .option("--seed <n>", "without a script, wander at random instead of touring", parse.seed)
    .option("--filmstrip <file>", "also draw a stride from each segment, as a PNG", parse.pathEndingIn(".png"))
    .addOption(actionsOption())
    .addOption(styleOption())
    .action(async (options) => (await import("./commands/generate.js")).generate(options));

  addCharacterFlags(addReadingFlags(addLaunchFlags(program.command("view"))))
    .description("open a file or a folder of clips in the motion editor")
    .argument("[path]", "default: clips that the shipped model generates")
    .action(async (path, options) => (await import("./commands/view.js")).view(path, options));

  addCharacterFlags(addLaunchFlags(program.command("play")))
    .description("steer a character with keys, a gamepad or touch")
    .option("--model <dir>", "a folder that train wrote (default: the shipped model)")
    .option("--script <file>", "a control script to play until you steer")
    .addOption(
      new Option("--static <dir>", "write the web version as files for any host, and end").conflicts([
        "screenshot",
        "frames",
        "record",
        "port",
      ]),
    )
    .addOption(actionsOption())
    .addOption(styleOption())
    .action(async (options) => (await import("./commands/play.js")).play(options));

  addCharacterFlags(program.command("evaluate"))
    .description("measure a controller beside its capture, and write a report with filmstrips")
    .option("--model <dir>", "a folder that train wrote (default: the shipped model)")
    .option("--out <file>", "the report (default: evaluation.html, and none with --json)", parse.pathEndingIn(".html"))
    .option("--json", "print JSON")
    .addOption(actionsOption())
    .addOption(styleOption())
    .action(async (options) => (await import("./commands/evaluate.js")).evaluate(options));

  return program;
}
