import { addLaunchFlags } from "@ai4anim/launcher/flags";
import type { LaunchOptions } from "@ai4anim/launcher/node";
import { type Command, InvalidArgumentError } from "commander";
import type { LessonOptions } from "./lessons.js";

type Flags = LaunchOptions & Omit<LessonOptions, "name" | "folder"> & { headless?: boolean };

const DESCRIPTIONS: Readonly<Record<LessonOptions["name"], string>> = {
  toy: "train an MLP on a family of curves",
  autoencoder: "train an autoencoder on poses",
  "sequence-prediction": "train an MLP to predict the next half second",
  "motion-grounding": "train an MLP to put a floating motion on the ground",
};

/** Adds the four training examples. The training stack is loaded only when one is run. */
export function addTrainingExamples(program: Command): void {
  for (const [name, description] of Object.entries(DESCRIPTIONS) as [LessonOptions["name"], string][]) {
    const command = addLaunchFlags(program.command(name).description(description))
      .option("--headless", "train without a window, and print the errors on held-out data")
      .option("--steps <n>", "batches of 32 to train on", parseSteps, 6000)
      .option("--save <dir>", "write the checkpoint, the loss curves and the ONNX file here")
      .option("--resume", "go on from the checkpoint in the folder of --save");
    if (name !== "toy") command.argument("[folder]", "of clips (default: some that the shipped model generates)");
    command.action(async () => {
      const { headless, steps, save, resume, ...launchOptions } = command.opts<Flags>();
      if (resume && save === undefined) command.error("error: --resume needs --save.", { exitCode: 2 });
      const options: LessonOptions = { name, folder: command.args[0], steps, save, resume };
      await (headless ? trainHeadless(options) : (await import("./live.js")).trainLive(options, launchOptions));
    });
  }
}

async function trainHeadless(options: LessonOptions): Promise<void> {
  const { createLesson, runLesson } = await import("./lessons.js");
  const { result } = await runLesson(await createLesson(options, console.error), options, {
    onProgress({ step, steps, losses, history }) {
      const validation = history.curves.find(({ kind }) => kind === "validation");
      if (validation?.steps.at(-1) !== step) return;
      const [seen, unseen] = [losses.mse, history.latest("validation").mse].map((loss) => loss.toPrecision(3));
      console.error(`Step ${step} of ${steps}: loss ${seen}, on held-out data ${unseen}`);
    },
  });
  console.log(result.join("\n"));
}

function parseSteps(text: string): number {
  if (!/^[1-9]\d{0,8}$/.test(text)) throw new InvalidArgumentError("Give a whole number above 0.");
  return Number(text);
}
