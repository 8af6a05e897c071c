// Starts an example: pnpm example NAME
import { addLaunchFlags } from "@ai4anim/launcher/flags";
import { type AppDefinition, type LaunchOptions, launch } from "@ai4anim/launcher/node";
import { InputError } from "@ai4anim/math";
import { Command } from "commander";
import { sampleFiles } from "./sample-files.js";
import { addTrainingExamples } from "./training/commands.js";

const program = new Command("pnpm example");

function addExample(
  name: string,
  description: string,
  load?: (files: string[]) => Promise<Partial<AppDefinition>>,
): void {
  const command = addLaunchFlags(program.command(name).description(description));
  if (load) command.argument("[files...]");
  command.action(async () => {
    const app = {
      title: `${name} – ai4anim`,
      module: new URL(`${name}.js`, import.meta.url),
      ...(await load?.(command.args)),
    };
    await launch(app, command.opts<LaunchOptions>());
  });
}

addExample("empty", "the hooks of a program");
addExample("ecs", "entities, components and handles");
addExample("actor", "a skinned character");
addExample("inverse-kinematics", "an arm that follows a target");
addExample("motion-import", "clips from files, on their characters", sampleFiles);
addTrainingExamples(program);

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof InputError)) throw error;
  program.error(`error: ${error.message}`);
}
