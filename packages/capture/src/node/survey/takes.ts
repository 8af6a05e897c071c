import { isAbsolute, join } from "node:path";
import { type HumanoidRig, type Motion, type RigFile, recogniseRig, selectJoints } from "@ai4anim/animation";
import { isPlainlyPerson } from "@ai4anim/animation/internal";
import type { ReadMotionOptions } from "@ai4anim/animation/node";
import { InputError, unknownNameError } from "@ai4anim/math";
import type { ManifestClip } from "../../manifest.js";
import type { Skipped } from "../../survey/survey.js";
import { outlineOf, type Take } from "../../survey/take.js";
import { RigFiles } from "./rig-files.js";
import type { Sources } from "./sources.js";
import { TakeStore } from "./take-store.js";

/** Reads every take of every file, and finds its rig. A bad file is skipped. */
export async function loadTakes(
  sources: Sources,
  rigPath: string | undefined,
  options: ReadMotionOptions,
): Promise<{ takes: Take[]; skipped: Skipped[]; warnings: string[]; hasPeople: boolean }> {
  const takes: Take[] = [];
  const skipped: Skipped[] = [];
  const warnings: string[] = [];
  const rigFiles = new RigFiles(sources.root, rigPath, (message) => warnings.push(message));
  let hasPeople = false;
  const store = new TakeStore(options);
  for (const entry of sources.entries) {
    const path = isAbsolute(entry.file) ? entry.file : join(sources.root, entry.file);
    const skip = (error: unknown): undefined => {
      skipped.push(skippedFile(entry.file, path, error));
    };
    const file = await store.read(path).catch(skip);
    if (!file) continue;
    warnings.push(...file.warnings.map((warning) => warning.message));
    const override = await rigFiles.overrideFor(entry.file, file.skeleton);
    try {
      for (const index of chooseTakes(file.clips, entry)) {
        const clip = file.clips[index];
        const take = file.clips.length > 1 ? clip.name : undefined;
        const name = take === undefined ? entry.file : `${entry.file}@${take}`;
        const { rig, joints } = findRig(clip, override);
        hasPeople ||= isPlainlyPerson(clip.hierarchy, recogniseRig(clip, override), override);
        const motion = selectJoints(clip, joints);
        takes.push({
          entry: { ...entry, take },
          name,
          override,
          gaps: file.gaps[index],
          rig,
          ...outlineOf(motion, rig, override),
          ...store.add(motion, { path, index, joints, frameCount: clip.frameCount }),
        });
      }
    } catch (error) {
      skip(error);
    }
  }
  rigFiles.requireAllUsed();
  return { takes, skipped, warnings, hasPeople };
}

/** Rethrows what is no fault of the file's. */
export function skippedFile(file: string, path: string, error: unknown): Skipped {
  if (!(error instanceof InputError)) throw error;
  const { message } = error;
  return { file, reason: message.startsWith(path) ? message.slice(path.length).replace(/^[:,] /, "") : message };
}

/** A file that a manifest asks for may not be skipped. */
export function requireListed(sources: Sources, skipped: readonly Skipped[]): void {
  if (sources.manifest && skipped.length > 0) {
    throw new InputError(
      "bad-clip",
      `${join(sources.root, skipped[0].file)}, which the manifest lists: ${skipped[0].reason}`,
    );
  }
}

export function chooseTakes(clips: readonly Motion[], { take }: ManifestClip): number[] {
  if (clips.length === 0) throw new InputError("no-motion", "it has no animation.");
  const chosen = [...clips.keys()].filter((index) => take === undefined || clips[index].name === take);
  if (chosen.length === 0)
    throw unknownNameError(
      "take",
      `${take}`,
      clips.map((clip) => clip.name),
    );
  return chosen;
}

/** The joints that have a role, and the rig among those alone. Fingers and props would only take up memory. */
function findRig(clip: Motion, override: RigFile): { rig: HumanoidRig; joints: number[] } {
  const found = recogniseRig(clip, override);
  const joints = [...new Set(Object.values(found))].sort((a, b) => a - b);
  const rig = Object.fromEntries(
    Object.entries(found).map(([role, joint]) => [role, joints.indexOf(joint)]),
  ) as HumanoidRig;
  return { rig, joints };
}
