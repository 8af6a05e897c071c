import type { ReadMotionOptions } from "@ai4anim/animation/node";
import { InputError } from "@ai4anim/math";
import { type CleanClip, cleanTakes } from "../../survey/clean-takes.js";
import { describeSkipped } from "../../survey/describe-survey.js";
import { dropDuplicates } from "../../survey/duplicates.js";
import { groupByPerformer } from "../../survey/performers.js";
import { setApartOddMovement } from "../../survey/set-apart.js";
import type { Survey } from "../../survey/survey.js";
import { listSources } from "./sources.js";
import { loadTakes } from "./takes.js";

/** Settings for {@link surveyCapture}. */
export interface SurveyOptions extends Pick<ReadMotionOptions, "limits" | "allowExternal" | "amcFps"> {
  /** The path of a manifest whose files are in the folder given as the data. */
  manifest?: string;
  /** The path of a rig file. Default: the nearest `rig.json` in a clip's folder or above it. */
  rig?: string;
}

/** Reads a folder of humanoid clips, or a manifest, and makes them ready to train on. Throws if nothing is usable. */
export async function surveyCapture(data: string, options: SurveyOptions = {}): Promise<Survey> {
  const sources = await listSources(data, options.manifest);
  const { rig, limits, allowExternal, amcFps } = options;
  const loaded = await loadTakes(sources, rig, { limits, allowExternal, amcFps });
  const unique = dropDuplicates(loaded.takes);
  const clips: CleanClip[] = [];
  const cleaned = [];
  for (const performer of groupByPerformer(unique.takes))
    cleaned.push(await cleanTakes(performer, (clip) => clips.push(clip)));
  const sorted = setApartOddMovement(clips);
  const skipped = [sources, loaded, unique, ...cleaned, sorted].flatMap((stage) => stage.skipped);
  if (sorted.clips.length === 0) {
    const remedy = "Add clips of a humanoid that walks and stands, each a second or longer.";
    throw new InputError(
      "no-clips",
      [`${data}: nothing here can be trained on.`, ...describeSkipped(skipped), remedy].join("\n"),
    );
  }
  const { root, manifest, manifestPath } = sources;
  return {
    root,
    manifest,
    manifestPath,
    performers: cleaned.map(({ performer }) => performer),
    clips: sorted.clips,
    skipped,
    warnings: loaded.warnings,
  };
}
