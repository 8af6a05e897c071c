import { Motion } from "@ai4anim/animation";
import { fileStem } from "@ai4anim/import/internal";
import { InputError } from "@ai4anim/math";
import { keptSource } from "../glb/open-source.js";
import { onSkeleton } from "../on-skeleton.js";
import { freeName, type SceneOptions, type Take } from "../scene.js";
import { type Casting, readRig } from "./casting.js";
import { editTake } from "./edit-take.js";
import type { Action, ConversionSettings, Job } from "./options.js";
import { type Input, readInput } from "./read-input.js";
import { castOnto } from "./share-skeleton.js";

/** All that a job writes. */
export interface Gathered {
  /** Edited, and on one skeleton. */
  readonly takes: readonly Take[];
  /** The takes of the input, by their names in it. */
  readonly chosen: readonly string[];
  readonly scene: SceneOptions;
  readonly siblings: readonly string[];
}

type Read = Input & { readonly action: Action; readonly settings: ConversionSettings };

/** Reads and edits the takes of a job's input, or of all that it merges. Warnings name their files. */
export async function gatherTakes(job: Job, casting: Casting | undefined, warnings: string[]): Promise<Gathered> {
  const { settings, format, actions = [{ input: job.input }] } = job;
  const warnAbout =
    (path: string) =>
    (message: string): void =>
      void warnings.push(`${path}: ${message}`);
  const holdsScene = format === "glb" || format === "fbx";
  const meshes = (holdsScene || Boolean(settings.filmstrip)) && !settings.mannequin && !casting;
  const rig = await readRig(settings);
  const inputs: Read[] = [];
  for (const action of actions) {
    const own = { ...settings, ...action.edits };
    // A manifest counts the file's own frames.
    const reading = action.frames ? { ...own, fps: undefined } : own;
    const input = await naming(action.input, () =>
      readInput(action.input, reading, { meshes, rig }, warnAbout(action.input)),
    );
    warnings.push(...input.file.warnings.map(({ message }) => message));
    inputs.push({ ...input, action, settings: own });
  }
  const hasMesh = ({ file }: Read): boolean => (file.imported?.meshes.length ?? 0) > 0;
  const isStill = ({ file }: Read): boolean => file.clips.length === 0;
  // Among merged files, one without animation only gives its mesh.
  const played = inputs.every(isStill) ? inputs : inputs.filter((input) => !isStill(input));
  const main = inputs.find(hasMesh) ?? played[0];
  const source = settings.mannequin ? undefined : casting ? casting.source : main.file.imported;
  const isOwn = (input: Read): boolean => !casting && input.action.input === main.action.input;
  for (const input of inputs.filter((each) => isStill(each) && (played.includes(each) || each !== main)))
    warnAbout(input.action.input)(
      `it has no animation, so ${played.includes(input) ? "its rest pose is written as one frame" : "it is left out"}.`,
    );

  for (const input of holdsScene && settings.mesh !== false
    ? inputs.filter((each) => hasMesh(each) && !isOwn(each))
    : [])
    warnAbout(input.action.input)(`its meshes are left out, since those of ${main.action.input} are written.`);

  const scene: SceneOptions = {
    source,
    sourceTakes: casting ? undefined : [],
    mesh: settings.mesh,
    copyright: [...new Set(actions.flatMap(({ credits = [] }) => credits))].join("\n"),
    onWarning: warnAbout(settings.character?.path ?? main.action.input),
  };
  const keepsNames = !job.actions && format === "glb" && !casting && keptSource(scene) !== undefined;
  const needsRoot = inputs.some((input) => input.settings.rootMotion === "root-node");
  const names = new Set<string>();
  const takes: Take[] = [];
  for (const input of played) {
    const { action, clips, chosen, file } = input;
    await naming(action.input, async () => {
      const cast =
        casting?.castFor(clips, rig) ??
        (isOwn(input) ? (clip: Motion) => clip : castOnto(main.clips[0].skeleton, clips, main.action.input));
      for (const index of chosen) {
        const clip = clips[index];
        const plain = clips.length > 1 || keepsNames ? clip.name : fileStem(action.input);
        const wanted =
          action.name === undefined ? plain : chosen.length > 1 ? `${action.name}_${clip.name}` : action.name;
        const name = job.actions ? freeName(wanted, names) : wanted;
        if (name !== wanted)
          warnAbout(action.input)(`there is an action "${wanted}" already, so this one is named "${name}".`);
        const own = isOwn(input) ? file.imported?.clips[index] : undefined;
        const context = {
          frames: action.frames,
          cast,
          rig,
          castRig: casting?.characterRig ?? (isOwn(input) ? rig : undefined),
          own,
          warn: warnAbout(action.input),
        };
        takes.push(editTake(new Motion({ ...clip, name }), input.settings, context));
      }
    });
  }
  return {
    takes: needsRoot ? onFullestSkeleton(takes) : takes,
    chosen: main.chosen.map((index) => main.clips[index].name),
    scene,
    siblings: [
      settings.rig ?? [],
      ...inputs.map(({ action, file }) => [...(job.actions ? [action.input] : []), ...file.siblings]),
    ].flat(),
  };
}

/** Where only some actions got a root node, the others get one that stays at the origin. */
function onFullestSkeleton(takes: readonly Take[]): Take[] {
  const { skeleton } = takes
    .map(({ motion }) => motion)
    .reduce((a, b) => (b.hierarchy.count > a.hierarchy.count ? b : a));
  return takes.map((take) => ({ ...take, motion: onSkeleton(take.motion, skeleton) }));
}

/** Makes sure that an error says which file it is about. */
async function naming<Result>(path: string, work: () => Promise<Result>): Promise<Result> {
  return work().catch((error) => {
    if (!(error instanceof InputError) || error.message.startsWith(path)) throw error;
    throw new InputError(error.code, `${path}: ${error.message}`, { cause: error });
  });
}
