import { DEFAULT_LIMITS, type ImportLimits } from "@ai4anim/import";
import { type Command, InvalidArgumentError } from "commander";
import { framerate, positive } from "./arguments.js";

/** The flags of every command that reads motion files. */
export interface ReadingFlags {
  limit?: Partial<ImportLimits>;
  allowExternal?: boolean;
  amcFps?: number;
}

export function addReadingFlags(command: Command): Command {
  return command
    .option("--amc-fps <n>", "the rate that AMC files were recorded at (default: 120)", framerate)
    .option("--allow-external", "let glTF files read outside their own folder, and from the network")
    .option(
      "--limit <name=n>",
      `change a limit on files; may be repeated (${Object.keys(DEFAULT_LIMITS).join(", ")})`,
      addLimit,
    );
}

export function readingOptions({
  limit,
  allowExternal,
  amcFps,
}: ReadingFlags): Omit<ReadingFlags, "limit"> & { limits?: Partial<ImportLimits> } {
  return { limits: limit, allowExternal, amcFps };
}

function addLimit(text: string, earlier: Partial<ImportLimits> = {}): Partial<ImportLimits> {
  const [name, value = ""] = text.split("=");
  if (!Object.hasOwn(DEFAULT_LIMITS, name))
    throw new InvalidArgumentError(`Give one of ${Object.keys(DEFAULT_LIMITS).join(", ")}, as in frames=2e7.`);
  return { ...earlier, [name]: positive(value) };
}
