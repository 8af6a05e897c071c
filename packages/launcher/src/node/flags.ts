import { type Command, InvalidArgumentError, Option } from "commander";
import type { LaunchOptions } from "./definition.js";

function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (!(/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most))
      throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
    return Number(text);
  };
}

function size(text: string): LaunchOptions["size"] {
  const [width, height] = /^(\d+)x(\d+)$/.exec(text)?.slice(1).map(Number) ?? [];
  if (!(width >= 160 && height >= 90 && Math.max(width, height) <= 8192))
    throw new InvalidArgumentError("Give WIDTHxHEIGHT, from 160x90 to 8192x8192.");
  return { width, height };
}

function pngPath(path: string): string {
  if (!/\.png$/i.test(path)) throw new InvalidArgumentError("Give a file name that ends in .png.");
  return path;
}

/** Adds flags whose parsed values are `LaunchOptions`. This module loads nothing else, so that a command starts quickly. */
export function addLaunchFlags(command: Command): Command {
  return command
    .addOption(
      new Option("--renderer <name>", "default: raylib, or web where that cannot run").choices(["raylib", "web"]),
    )
    .addOption(
      new Option("--quality <level>", "default: the highest that runs well").choices(["low", "medium", "high"]),
    )
    .option("--size <WxH>", "of the window (default: 1280x720)", size)
    .option("--port <n>", "for the web version (default: any that is free)", wholeNumber(0, 65_535))
    .option("--no-open", "only print the web version's address")
    .option("--frames <n>", "end after this many frames of 1/60 s", wholeNumber(1, 2 ** 31))
    .option("--screenshot <file>", "save the last frame as a PNG (default --frames: 60)", pngPath)
    .option("--record", "record a video from the start")
    .option("--out <dir>", "where the window saves videos and other files (default: recordings)");
}
