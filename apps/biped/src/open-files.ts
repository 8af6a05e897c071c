// Loaded on the first drop, since it brings in the importers.
import { Motion, parseRigFile, type RigFile } from "@ai4anim/animation";
import { MOTION_EXTENSIONS, parseMotionFile, toMetres } from "@ai4anim/animation/read";
import { DESCRIPTION_FILE, NETWORK_FILE } from "@ai4anim/controller/internal";
import type { DroppedFile } from "@ai4anim/ecs";
import { Biped, toActions } from "@ai4anim/locomotion";
import { InputError } from "@ai4anim/math";
import { type Cast, dress } from "./cast.js";

/** Puts a character on a model. Throws if it does not fit. */
export type Wear = (cast: Cast, model: string, host: Biped) => Cast;

interface Opened {
  readonly character?: Wear;
  readonly model?: { readonly name: string; readonly host: Biped };
  /** Gives a model the files' takes as actions, and returns their names. */
  addActions(host: Biped): string[];
}

/** In seconds. A character's take that is shorter is only its pose. */
const SHORTEST_TAKE = 0.2;

/** A model's two files give a model, a file with a skinned mesh a character, and every take an action. */
export async function openFiles(files: readonly DroppedFile[]): Promise<Opened> {
  const named = (name: string): DroppedFile | undefined => files.find((file) => file.name === name);
  const model = await openModel(named(DESCRIPTION_FILE), named(NETWORK_FILE));
  const motionFiles = files.filter(({ name }) => MOTION_EXTENSIONS.some((end) => name.toLowerCase().endsWith(end)));
  if (!model && motionFiles.length === 0) {
    const wanted = `a character or clips (${MOTION_EXTENSIONS.join(", ")}), or a model's ${DESCRIPTION_FILE} and ${NETWORK_FILE}`;
    throw new InputError("unsupported-format", `${files[0].name}: this cannot be opened. Give ${wanted}.`);
  }
  const rigFile = named("rig.json");
  const rig = rigFile && parseRigFile(await rigFile.read(), rigFile.name);
  const opened: Opened[] = [];
  for (const file of motionFiles) opened.push(await openMotionFile(file, rig));
  const character = opened.find((one) => one.character)?.character;
  return { model, character, addActions: (host) => opened.flatMap((one) => one.addActions(host)) };
}

async function openModel(
  description: DroppedFile | undefined,
  network: DroppedFile | undefined,
): Promise<Opened["model"]> {
  if (!description && !network) return undefined;
  if (!description || !network)
    throw new InputError(
      "missing-model",
      `A model is ${DESCRIPTION_FILE} and ${NETWORK_FILE}. Give both together, or their folder.`,
    );
  const host = await Biped.load({ description: await description.read(), network: await network.read() });
  return { name: description.path?.split("/").at(-2) ?? "yours", host };
}

async function openMotionFile(
  { name: fileName, read, siblings }: DroppedFile,
  rig: RigFile | undefined,
): Promise<Opened> {
  const file = toMetres(await parseMotionFile(await read(), { fileName, siblings, meshes: true }));
  const stem = fileName.replace(/\.[^.]*$/, "");
  const clips = file.clips.length === 1 ? [new Motion({ ...file.clips[0], name: stem })] : file.clips;
  const naming = <Result>(task: () => Result): Result => {
    try {
      return task();
    } catch (error) {
      throw error instanceof InputError ? new InputError(error.code, `${fileName}: ${error.message}`) : error;
    }
  };
  const { imported } = file;
  const isCharacter = imported && (clips.length === 0 || imported.meshes.some((mesh) => mesh.isSkinned));
  const takes = isCharacter ? clips.filter(({ duration }) => duration >= SHORTEST_TAKE) : clips;
  return {
    character: isCharacter ? (...wearer) => naming(() => dress(...wearer, imported, rig)) : undefined,
    addActions(host) {
      const actions = naming(() => toActions(takes, host, { rig }));
      host.addActions(actions);
      return Object.keys(actions);
    },
  };
}
