import { resolve } from "node:path";
import { type BipedAppOptions, bipedApp } from "@ai4anim/biped/node";
import { type LaunchOptions, launch, writeStaticSite } from "@ai4anim/launcher/node";
import { type CharacterFlags, characterOptions } from "../character-flags.js";
import { print, report, warn } from "../terminal.js";

export async function play(
  options: LaunchOptions & Omit<BipedAppOptions, "character"> & CharacterFlags & { static?: string },
): Promise<void> {
  const app = await bipedApp({ ...options, onWarning: warn, character: characterOptions(options) });
  if (options.static === undefined) return launch(app, { ...options, print, warn: report });
  await writeStaticSite(app, options.static, { ...options, warn });
  print(`Wrote ${resolve(options.static)} (serve this folder from any web server)`);
}
