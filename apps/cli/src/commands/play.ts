import { resolve } from "node:path";
import { type BipedAppOptions, bipedApp } from "@ai4anim/biped/node";
import { type LaunchOptions, launch, writeStaticSite } from "@ai4anim/launcher/node";
import { type CharacterFlags, characterOptions } from "../character-flags.js";
import { describeModel, trainedMeshOf } from "../dress-model.js";
import { type StyleFlags, stylesOf } from "../style-flags.js";
import { print, report, warn } from "../terminal.js";

export async function play(
  options: LaunchOptions & Omit<BipedAppOptions, "character"> & CharacterFlags & StyleFlags & { static?: string },
): Promise<void> {
  const model = await describeModel(options.model);
  const character = characterOptions({
    ...options,
    character: options.character ?? trainedMeshOf(model, options.model),
  });
  const app = await bipedApp({ ...options, styles: await stylesOf(options), onWarning: warn, character });
  if (options.static === undefined) return launch(app, { ...options, print, warn: report });
  await writeStaticSite(app, options.static, { ...options, warn });
  print(`Wrote ${resolve(options.static)} (serve this folder from any web server)`);
}
