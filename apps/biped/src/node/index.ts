import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { readBytes, readText } from "@ai4anim/animation/node";
import {
  DESCRIPTION_FILE,
  NETWORK_FILE,
  readDescription,
  SHIPPED_MODELS,
  shippedFolder,
} from "@ai4anim/controller/internal";
import { type AppDefinition, addCharacterResource, type CharacterFile } from "@ai4anim/launcher/node";
import { Biped, parseControlScript } from "@ai4anim/locomotion";
import { unknownNameError } from "@ai4anim/math";
import type { BipedSettings } from "../app.js";

/** What the demo plays, and on whom. */
export interface BipedAppOptions {
  /** A model's folder, or a shipped model's name. Default "biped". */
  model?: string;
  /** A control script's file, to play until the user steers. */
  script?: string;
  /** Default: the mannequin. */
  character?: CharacterFile;
}

/** The demo, ready for `launch`. A bad model or script is refused here, before any window opens. */
export async function bipedApp(options: BipedAppOptions = {}): Promise<AppDefinition> {
  const { model, script: scriptFile } = options;
  const script = scriptFile === undefined ? undefined : parseControlScript(await readText(scriptFile), scriptFile);
  const biped = await Biped.load(model);
  await biped.dispose();
  for (const { style } of script?.segments ?? [])
    if (style !== undefined && !biped.styles.includes(style))
      throw unknownNameError("style", style, biped.styles, scriptFile);

  // A shipped model's name stands for it, unless a folder of that name holds a model.
  const isOwn = model !== undefined && existsSync(join(model, DESCRIPTION_FILE));
  const first = isOwn ? "yours" : (model ?? "biped");
  const others = [...SHIPPED_MODELS.keys()].filter((name) => name !== first);
  const resources = new Map<string, () => Promise<Uint8Array>>();
  const credits = new Set<string>();
  for (const name of [first, ...others]) {
    const folder = isOwn && name === first ? model : fileURLToPath(shippedFolder(name) as URL);
    for (const file of [DESCRIPTION_FILE, NETWORK_FILE])
      resources.set(name === first ? file : `models/${name}/${file}`, () => readBytes(join(folder, file)));
    for (const credit of (await readDescription(folder)).credits) credits.add(credit);
  }
  resources.set("credits.txt", async () => new TextEncoder().encode([...credits].join("\n")));
  const character = options.character && (await addCharacterResource(resources, options.character));
  const settings: BipedSettings = { script, character, models: [first, ...others] };
  return {
    title: "Biped – ai4anim",
    module: pathToFileURL(createRequire(import.meta.url).resolve("#app")),
    settings,
    resources,
    preload: [DESCRIPTION_FILE, NETWORK_FILE, "character"],
  };
}
