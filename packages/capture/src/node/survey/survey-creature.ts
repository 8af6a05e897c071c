import { isAbsolute, join } from "node:path";
import { type RigFile, toCreature, toStandardSpace } from "@ai4anim/animation";
import { best } from "@ai4anim/animation/internal";
import { type MotionFile, type ReadMotionOptions, readMotionFile, recogniseCreature } from "@ai4anim/animation/node";
import { InputError } from "@ai4anim/math";
import { travels } from "../../loops/repertoire.js";
import type { ManifestClip } from "../../manifest.js";
import { cutCapture, levelFloor } from "../../survey/creature-capture.js";
import { describePack, describeSkipped } from "../../survey/describe-survey.js";
import { chosenPart, sortPack } from "../../survey/pack.js";
import type { Skipped, Survey } from "../../survey/survey.js";
import { RigFiles } from "./rig-files.js";
import type { Sources } from "./sources.js";
import { chooseTakes, requireListed, skippedFile } from "./takes.js";

interface OpenFile {
  readonly entry: ManifestClip;
  readonly file: MotionFile;
  readonly override: RigFile;
  /** Which of its clips the entry asks for. */
  readonly chosen: readonly number[];
}

/** Files have the same skeleton if one has this share of the other's joints. */
const SAME_SKELETON = 0.8;

/**
 * Surveys the clips as those of the creature that most of them show. Gives nothing if that is a person, or if no file
 * can be read. Throws if it has no legs, or no take in which it walks or runs.
 */
export async function surveyCreature(
  data: string,
  sources: Sources,
  rigPath: string | undefined,
  options: ReadMotionOptions,
): Promise<Survey | undefined> {
  const { root, manifest, manifestPath } = sources;
  const warnings: string[] = [];
  const { files, skipped } = await openFiles(
    sources,
    new RigFiles(root, rigPath, (text) => warnings.push(text)),
    options,
  );
  const own = best(
    files.map((open) => files.filter((other) => areAlike(open.file, other.file))),
    (group) => group.flatMap(({ chosen }) => chosen).length,
  );
  if (!own?.some(({ chosen }) => chosen.length > 0)) return undefined;
  const found = inFile(data, () => recogniseCreature([...new Set(own.map(({ file }) => file))], own[0].override));
  if (!found) return undefined;
  for (const { entry } of files.filter((open) => !own.includes(open)))
    skipped.push({ file: entry.file, reason: "another creature's skeleton; train a model for each" });
  requireListed(sources, skipped);

  const { creature, space } = found;
  const takes = own.flatMap(({ entry: listed, file, chosen }) =>
    chosen.map((index) => {
      const entry = { ...listed, take: file.clips.length > 1 ? file.clips[index].name : undefined };
      const whole = toCreature(toStandardSpace(file.clips[index], space), creature);
      if (whole.duration > 2 && travels(whole, creature)) levelFloor(whole, creature);
      const name = entry.take === undefined ? entry.file : `${entry.file}@${entry.take}`;
      return { entry, name, style: entry.style, whole, motion: chosenPart(whole, entry), gaps: file.gaps[index] };
    }),
  );
  const { pack, direct, makeClips } = sortPack(takes, creature, false);
  const captured = direct.flatMap((i) =>
    cutCapture({ ...takes[i], motion: takes[i].whole }, takes[i].gaps, creature, skipped),
  );
  const clips = [...makeClips(), ...captured];
  if (clips.length === 0) {
    const lines = [
      `${data}: no take shows this creature walking or running.`,
      ...describePack(pack),
      ...describeSkipped(skipped),
    ];
    throw new InputError("no-clips", [...lines, "Add a loop or a recording in which it walks forward."].join("\n"));
  }
  const ofMotion = own.flatMap(({ file }) => file.warnings).filter(({ code }) => code !== "missing-texture");
  warnings.push(...ofMotion.map(({ message }) => message), ...creature.doubts);
  const { skeleton, anatomy } = creature;
  const allSkipped = [...sources.skipped, ...skipped];
  return {
    root,
    manifest,
    manifestPath,
    skeleton,
    anatomy,
    creature,
    pack: { ...pack, mesh: own.find(({ file }) => file === found.skinned)?.entry.file },
    performers: [],
    clips,
    skipped: allSkipped,
    warnings,
  };
}

/** A file with a mesh and no animation still shows the creature's skin. */
async function openFiles(
  { root, entries }: Sources,
  rigFiles: RigFiles,
  options: ReadMotionOptions,
): Promise<{ files: OpenFile[]; skipped: Skipped[] }> {
  const [files, skipped]: [OpenFile[], Skipped[]] = [[], []];
  for (const entry of entries) {
    const path = isAbsolute(entry.file) ? entry.file : join(root, entry.file);
    try {
      const file =
        files.find((open) => open.entry.file === entry.file)?.file ??
        (await readMotionFile(path, { ...options, nodes: "skeleton-and-ends", gaps: "hold", meshes: true }));
      const chosen = file.clips.length > 0 ? chooseTakes(file.clips, entry) : [];
      files.push({ entry, file, chosen, override: await rigFiles.overrideFor(entry.file, file.skeleton) });
    } catch (error) {
      skipped.push(skippedFile(entry.file, path, error));
    }
  }
  return { files, skipped };
}

function areAlike(a: MotionFile, b: MotionFile): boolean {
  const [ours, theirs] = [a.skeleton.hierarchy, b.skeleton.hierarchy];
  return ours.names.filter((name) => theirs.has(name)).length >= SAME_SKELETON * Math.max(ours.count, theirs.count);
}

function inFile<Result>(path: string, action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    throw error instanceof InputError ? new InputError(error.code, `${path}: ${error.message}`) : error;
  }
}
