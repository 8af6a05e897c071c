import type { Biped } from "@ai4anim/locomotion";
import { Option } from "commander";
import { type ReadingFlags, readingOptions } from "./reading-flags.js";
import { warn } from "./terminal.js";

export interface ActionFlags extends ReadingFlags {
  actions?: string;
}

export function actionsOption(): Option {
  return new Option("--actions <path>", "a file or folder of clips to play as actions, named by take or file");
}

export async function actionsOf(flags: ActionFlags, biped: Biped): Promise<Parameters<Biped["addActions"]>[0]> {
  if (flags.actions === undefined) return {};
  const { loadActions } = await import("@ai4anim/locomotion/node");
  return loadActions(flags.actions, biped, { ...readingOptions(flags), onWarning: warn });
}
