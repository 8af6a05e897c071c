import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { readBytes, readText } from "@ai4anim/animation/node";
import { type AppDefinition, addCharacterResource, type CharacterFile } from "@ai4anim/launcher/node";
import { Biped, DEFAULT_MODEL_URL, parseControlScript } from "@ai4anim/locomotion";
import { unknownNameError } from "@ai4anim/math";
import type { BipedSettings } from "../app.js";

/** What the demo plays, and on whom. */
export interface BipedAppOptions {
  /** A model's folder. Default: the shipped model. */
  model?: string;
  /** A control script's file, to play until the user steers. */
  script?: string;
  /** Default: the mannequin. */
  character?: CharacterFile;
}

/** The demo, ready for `launch`. A bad model or script is refused here, before any window opens. */
export async function bipedApp(options: BipedAppOptions = {}): Promise<AppDefinition> {
  const { model = fileURLToPath(DEFAULT_MODEL_URL), script: scriptFile } = options;
  const script = scriptFile === undefined ? undefined : parseControlScript(await readText(scriptFile), scriptFile);
  const biped = await Biped.load(model);
  await biped.dispose();
  for (const { style } of script?.segments ?? [])
    if (style !== undefined && !biped.styles.includes(style))
      throw unknownNameError("style", style, biped.styles, scriptFile);

  const resources = new Map(["model.json", "network.onnx"].map((name) => [name, () => readBytes(join(model, name))]));
  if (biped.credits.length > 0)
    resources.set("credits.txt", async () => new TextEncoder().encode(biped.credits.join("\n")));
  const character = options.character && (await addCharacterResource(resources, options.character));
  const settings: BipedSettings = { script, character };
  return {
    title: "Biped – ai4anim",
    module: pathToFileURL(createRequire(import.meta.url).resolve("#app")),
    settings,
    resources,
    preload: ["model.json", "network.onnx", "character"],
  };
}
