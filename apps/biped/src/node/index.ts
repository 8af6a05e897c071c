import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { readBytes, readText } from "@ai4anim/animation/node";
import type { ModelOptions } from "@ai4anim/controller";
import {
  DESCRIPTION_FILE,
  NETWORK_FILE,
  readDescription,
  SHIPPED_MODELS,
  shippedFolder,
} from "@ai4anim/controller/internal";
import { type AppDefinition, addCharacterResource, addFileResource, type CharacterFile } from "@ai4anim/launcher/node";
import { Biped, checkScriptNames, parseControlScript } from "@ai4anim/locomotion";
import { type LoadActionsOptions, loadActions } from "@ai4anim/locomotion/node";
import { loadOwnMesh } from "@ai4anim/retarget/node";
import type { BipedSettings } from "../app.js";

/** What the demo plays, and on whom. */
export interface BipedAppOptions extends LoadActionsOptions {
  /** A model's folder, or a shipped model's name. Default "biped". */
  model?: string;
  /** A control script's file, to play until the user steers. */
  script?: string;
  /** Further styles by name, each from one pose. */
  styles?: ModelOptions["styles"];
  /** A file or folder of clips, to play as actions. */
  actions?: string;
  /** A humanoid, or the creature that the model was trained on. Default: the mannequin. */
  character?: CharacterFile;
}

/** The demo, ready for `launch`. A bad model or script is refused here, before any window opens. */
export async function bipedApp(options: BipedAppOptions = {}): Promise<AppDefinition> {
  const { model, script: scriptFile } = options;
  const script = scriptFile === undefined ? undefined : parseControlScript(await readText(scriptFile), scriptFile);
  const biped = await Biped.load(model, { styles: options.styles });
  await biped.dispose();
  const actions = options.actions === undefined ? undefined : await loadActions(options.actions, biped, options);
  biped.addActions(actions ?? {});
  if (script) checkScriptNames(biped, script.segments, `${scriptFile}`);

  // A shipped model's name stands for it, unless a folder of that name holds a model.
  const isOwn = model !== undefined && existsSync(join(model, DESCRIPTION_FILE));
  const first = isOwn ? "yours" : (model ?? "biped");
  const others = [...SHIPPED_MODELS.keys()].filter((name) => name !== first);
  const resources = new Map<string, () => Promise<Uint8Array>>();
  const credits = new Set<string>();
  for (const name of [first, ...others]) {
    const folder = isOwn && name === first ? model : fileURLToPath(shippedFolder(name));
    for (const file of [DESCRIPTION_FILE, NETWORK_FILE])
      resources.set(name === first ? file : `models/${name}/${file}`, () => readBytes(join(folder, file)));
    for (const credit of (await readDescription(folder)).credits) credits.add(credit);
  }
  resources.set("credits.txt", async () => new TextEncoder().encode([...credits].join("\n")));
  const poses = Object.entries(options.styles ?? {});
  const styles = Object.fromEntries(
    poses.map(([name, { names, positions }]) => [name, { names, positions: Array.from(positions) }]),
  );
  if (actions) resources.set("actions.json", async () => new TextEncoder().encode(JSON.stringify(actions)));
  const character = options.character && (await addCostume(resources, options.character, biped));
  const settings: BipedSettings = {
    styles,
    script,
    character,
    hasActions: actions !== undefined,
    models: [first, ...others],
  };
  return {
    title: "Biped – ai4anim",
    module: pathToFileURL(createRequire(import.meta.url).resolve("#app")),
    settings,
    resources,
    preload: [DESCRIPTION_FILE, NETWORK_FILE, "character", "actions.json"],
  };
}

async function addCostume(
  resources: Parameters<typeof addFileResource>[0],
  file: CharacterFile,
  { creature, skeleton }: Biped,
): Promise<BipedSettings["character"]> {
  if (!creature) return addCharacterResource(resources, file);
  await loadOwnMesh(file.path, skeleton, file);
  addFileResource(resources, "character", file.path, file);
  return { fileName: basename(file.path), limits: file.limits };
}
