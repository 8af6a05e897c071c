import { existsSync } from "node:fs";
import { realpath } from "node:fs/promises";
import { join, relative, sep } from "node:path";
import type { LossHistory } from "@ai4anim/ai";
import type { RunResults } from "@ai4anim/ai/train";
import type { Manifest, ManifestClip, Survey } from "@ai4anim/capture";
import { formatManifest, MANIFEST_FILE, MANIFEST_VERSION } from "@ai4anim/capture/internal";
import { DESCRIPTION_FILE } from "@ai4anim/controller/internal";
import { InputError, mean, sum } from "@ai4anim/math";

/** Batches of an untrained network differ by far less than this factor, and training only lowers the loss. */
const DIVERGED = 3;
const LAST_STEPS = 10;

/** Throws if the run ended far worse than it began, although every number stayed finite. */
export function requireLearned({ curves }: LossHistory): void {
  const training = curves.filter(({ kind }) => kind === "training");
  const first = sum(training.map(({ values }) => values[0]));
  const last = sum(training.map(({ values }) => mean(values.slice(-LAST_STEPS))));
  if (last <= DIVERGED * first) return;
  const cause = `Training diverged: the loss rose from ${first.toPrecision(3)} to ${last.toPrecision(3)}`;
  throw new InputError("diverged", `${cause}, so no model is written. Start afresh with a lower learning rate.`);
}

/** A model's `files` with a manifest of its clips, to take the place of all that belongs to an earlier model in `out`. */
export async function modelFiles(files: RunResults["files"], survey: Survey, out: string): Promise<RunResults> {
  const [followed, own] = await Promise.all(
    [survey.manifestPath, join(out, MANIFEST_FILE)].map((path) => path && realpath(path).catch(() => undefined)),
  );
  return {
    // The manifest that was followed is an input, and stays as it is.
    files:
      followed && followed === own ? files : { ...files, [MANIFEST_FILE]: formatManifest(manifestOf(survey, out)) },
    outdated: existsSync(join(out, DESCRIPTION_FILE)) ? ["CREDITS.md"] : [],
    // A manifest's paths start from its own folder, so it stays in that.
    keepAs: (name, number) => (name === MANIFEST_FILE ? `${name}.${number}` : `previous-${number}/${name}`),
  };
}

function manifestOf(survey: Survey, out: string): Manifest {
  const root = relative(out, survey.root).split(sep).join("/");
  if (survey.manifest) return { ...survey.manifest, root };
  if (survey.pack) return { version: MANIFEST_VERSION, root, clips: survey.pack.takes.map(({ entry }) => entry) };
  const byFile = new Map<string, ManifestClip>();
  for (const { file, take, frames, style } of survey.clips) {
    const key = JSON.stringify([file, take]);
    byFile.set(key, { file, take, frames: [...(byFile.get(key)?.frames ?? []), frames], style });
  }
  return { version: MANIFEST_VERSION, root, clips: [...byFile.values()] };
}
