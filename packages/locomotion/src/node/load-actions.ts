import { stat } from "node:fs/promises";
import { parseRigFile } from "@ai4anim/animation";
import {
  type DiskOptions,
  findFiles,
  MOTION_EXTENSIONS,
  readMotionFile,
  readText,
  recogniseFile,
  toMetres,
  withFileErrors,
} from "@ai4anim/animation/node";
import type { ActionClip } from "@ai4anim/controller";
import { fileStem } from "@ai4anim/import/internal";
import { InputError } from "@ai4anim/math";
import { findCharacterRig } from "@ai4anim/retarget/node";
import { type ActionTarget, toActions } from "../actions/to-actions.js";

/** Settings for {@link loadActions}. */
export interface LoadActionsOptions extends DiskOptions {
  /** Hears of each file in a folder that is passed over. */
  onWarning?: (message: string) => void;
}

/** What exporters call a take that nobody has named. */
const UNNAMED = /^(mixamo\.com|unreal take|(take|anim|animation|action|scene|layer)?[ _.]?\d*)$/i;

/**
 * Actions for `addActions`, from a motion file or all those below a folder. A take has its own name, and a file's only
 * take also has the file's, with and without a `MODEL@`. Where names clash, the later one is `FILE@TAKE`. `NAME.rig.json` beside a file names its joints.
 */
export async function loadActions(
  path: string,
  target: ActionTarget,
  options: LoadActionsOptions = {},
): Promise<Record<string, ActionClip>> {
  const isFolder = (await withFileErrors(path, () => stat(path))).isDirectory();
  const actions = new Map<string, ActionClip>();
  for (const file of isFolder ? await findFiles(path, MOTION_EXTENSIONS) : [path]) {
    const takes = await readTakes(file, target, options).catch((error: unknown) => {
      if (!(error instanceof InputError)) throw error;
      const message = error.message.includes(file) ? error.message : `${file}: ${error.message}`;
      if (!isFolder) throw new InputError(error.code, message, { cause: error });
      options.onWarning?.(`No action is taken from ${message}`);
      return [];
    });
    const stem = fileStem(file);
    for (const [take, clip] of takes) {
      // Blender puts the armature's name first.
      const short = take.replace(/^.*\|/, "");
      // Unity's files are named MODEL@TAKE.
      const ofFile = [stem, stem.replace(/^.*@(?=.)/, "")];
      const names = takes.length > 1 ? [short || take] : new Set(UNNAMED.test(short) ? ofFile : [...ofFile, short]);
      for (const name of names) {
        let free = actions.has(name) ? `${stem}@${take}` : name;
        for (let copy = 2; actions.has(free); copy++) free = `${stem}@${take}-${copy}`;
        actions.set(free, clip);
      }
    }
  }
  if (actions.size === 0) throw new InputError("no-motion", `${path}: it holds no clip that can be an action.`);
  return Object.fromEntries(actions);
}

async function readTakes(path: string, target: ActionTarget, options: DiskOptions): Promise<[string, ActionClip][]> {
  const rigPath = findCharacterRig(path);
  const rig = rigPath === undefined ? undefined : parseRigFile(await readText(rigPath), rigPath);
  const file = await readMotionFile(path, options);
  if (file.clips.length === 0) throw new InputError("no-motion", "it has a skeleton but no animation.");
  const { clips } = file.isInMetres ? file : toMetres(file, recogniseFile(file, rig).space);
  return Object.entries(toActions(clips, target, { rig }));
}
