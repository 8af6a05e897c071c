import type { ReadMotionOptions } from "@ai4anim/animation/node";
import { InputError } from "@ai4anim/math";
import { createBipedFigure } from "../../survey/biped.js";
import { type CleanClip, cleanTakes } from "../../survey/clean-takes.js";
import { describeSkipped } from "../../survey/describe-survey.js";
import { dropDuplicates } from "../../survey/duplicates.js";
import { mendElbows } from "../../survey/elbows.js";
import { sortPeoplesPack } from "../../survey/people-packs.js";
import { groupByPerformer } from "../../survey/performers.js";
import { setApartOddMovement } from "../../survey/set-apart.js";
import type { Survey } from "../../survey/survey.js";
import type { Take } from "../../survey/take.js";
import { listSources } from "./sources.js";
import { surveyCreature } from "./survey-creature.js";
import { loadTakes, requireListed } from "./takes.js";

/** Settings for {@link surveyCapture}. */
export interface SurveyOptions extends Pick<ReadMotionOptions, "limits" | "allowExternal" | "amcFps"> {
  /** The path of a manifest whose files are in the folder given as the data. */
  manifest?: string;
  /** The path of a rig file. Default: the nearest `rig.json` in a clip's folder or above it. */
  rig?: string;
}

/** Reads a folder or file of clips of people or of one creature, or a manifest, and makes them ready to train on. Throws if nothing is usable. */
export async function surveyCapture(data: string, options: SurveyOptions = {}): Promise<Survey> {
  const sources = await listSources(data, options.manifest);
  const { rig, limits, allowExternal, amcFps } = options;
  const loaded = await loadTakes(sources, rig, { limits, allowExternal, amcFps });
  const creature = loaded.hasPeople
    ? undefined
    : await surveyCreature(data, sources, rig, { limits, allowExternal, amcFps });
  if (creature) return creature;
  requireListed(sources, loaded.skipped);
  const unique = dropDuplicates(loaded.takes);
  const clips: CleanClip[] = [];
  const cleaned = [];
  const performers = groupByPerformer(unique.takes);
  const loops = await sortPeoplesPack(performers);
  const direct = performers.flatMap(({ takes }) => takes).filter((_, i) => !loops || loops.direct.includes(i));
  const isDirect = (take: Take): boolean => direct.includes(take);
  for (const performer of performers) cleaned.push(await cleanTakes(performer, (clip) => clips.push(clip), isDirect));
  const figure = createBipedFigure();
  const mended = new Set(clips.filter(({ motion }) => mendElbows(motion, figure.anatomy)).map(({ name }) => name));
  const sorted = setApartOddMovement(clips);
  const skipped = [sources, loaded, unique, ...cleaned, sorted].flatMap((stage) => stage.skipped);
  const usable = [...(loops?.makeClips() ?? []), ...sorted.clips];
  if (usable.length === 0) {
    const remedy =
      'Add clips in which someone walks and stands. To train a skeleton as it is, give the rig file {"creature": {}}.';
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
    ...figure,
    pack: loops?.pack,
    performers: cleaned.map(({ performer }) => performer),
    clips: usable,
    skipped,
    warnings: [
      ...loaded.warnings,
      ...[...mended].map((name) => `${name}: elbows that bend backwards were bent forwards.`),
    ],
  };
}
