import { bodyFromImport, Motion, type RigFile, selectJoints, withRootMotion, writeMotionNpz } from "@ai4anim/animation";
import {
  clipsOrRest,
  type MotionFile,
  readMotionFile,
  recogniseFile,
  toMetres,
  writeWhole,
} from "@ai4anim/animation/node";
import { fileStem } from "@ai4anim/import/internal";
import { writeGlb } from "../glb/write-glb.js";
import { writeBvhInPieces } from "../write-bvh.js";
import { Casting } from "./casting.js";
import { type Job, type JobResult, pathKey } from "./options.js";

/** A worker serves one conversion, so it loads the character once. */
let lastCasting: { key: string; casting: Promise<Casting | undefined> } | undefined;

function castingFor(settings: Job["settings"]): Promise<Casting | undefined> {
  const key = JSON.stringify([settings.character, settings.rig]);
  if (lastCasting?.key !== key) lastCasting = { key, casting: Casting.load(settings) };
  return lastCasting.casting;
}

/** Converts one file. A GLB holds all its takes; in the other formats each gets a file. */
export async function convertFile(job: Job): Promise<JobResult> {
  const { input, format, settings } = job;
  const { scale, bones, rootMotion = "keep" } = settings;
  const casting = await castingFor(settings);
  // With a bone list, all nodes are read and chosen from last, so that the rig is still recognised.
  const read = await readMotionFile(input, {
    ...settings,
    nodes: bones ? "all" : "skeleton",
    meshes: format === "glb" && !settings.mannequin && !casting,
  });
  const warnings = read.warnings.map((warning) => warning.message);
  const file = scale === undefined ? guessUnits(read, input, warnings, casting?.rig) : read;
  if (file.clips.length === 0)
    warnings.push(`${input}: it has no animation, so its rest pose is written as one frame.`);
  const siblings = [...file.siblings, ...(casting?.files ?? [])];
  const clips = clipsOrRest(file);
  const takes = (casting?.perform(clips, input) ?? clips).map((clip, _, all) => {
    const named = all.length === 1 ? new Motion({ ...clip, name: fileStem(input) }) : clip;
    return withRootMotion(bones ? selectJoints(named, bones) : named, rootMotion);
  });

  if (format === "glb") {
    const own = file.imported && bodyFromImport(file.imported, takes[0].skeleton);
    const body = settings.mannequin ? undefined : (casting?.body ?? own);
    if (own && hasAnimatedScale(file))
      warnings.push(`${input}: its animated scale moves the joints, but does not stretch the mesh.`);
    await writeWhole(job.output, await writeGlb(takes, { body }));
    return { outputs: [job.output], siblings, warnings };
  }
  const outputs = takePaths(job, takes);
  for (const [i, take] of takes.entries())
    await writeWhole(outputs[i], format === "npz" ? writeMotionNpz(take) : writeBvhInPieces(take));
  return { outputs, siblings, warnings };
}

function guessUnits(file: MotionFile, input: string, warnings: string[], override?: RigFile): MotionFile {
  if (file.isInMetres) return file;
  const { rig, space } = recogniseFile(file, override);
  if (!rig)
    warnings.push(
      `${input}: a BVH states no unit, and this is no known rig, so it is taken to be in ${space.unitName}. Give a scale if that is wrong.`,
    );
  return toMetres(file, space);
}

function hasAnimatedScale({ imported }: MotionFile): boolean {
  const width = 9 * (imported?.nodes.length ?? 0);
  const baked = (i: number): number => imported?.clips[0].stretches?.[i % width] ?? Number((i % 9) % 4 === 0);
  return (
    imported?.clips.some((clip) =>
      clip.stretches?.some((value, i) => Math.abs(value - baked(i)) > 0.01 * Math.max(1, Math.abs(value))),
    ) ?? false
  );
}

/** Several takes are written as `stem@take`. A take's name can hold anything, so only what is safe in a file name is kept. */
function takePaths({ output, isNamed, reserved }: Job, takes: readonly Motion[]): string[] {
  const taken = new Set(reserved);
  const [, base, extension] = /^(.*)(\.[^.]*)$/s.exec(output) ?? [];
  return takes.map(({ name }, index) => {
    if (takes.length === 1 || (isNamed && index === 0)) return output;
    const label =
      Array.from(name.replace(/[^\p{L}\p{N} _.()+-]+/gu, "_"))
        .slice(0, 40)
        .join("") || `${index}`;
    let path = `${base}@${label}${extension}`;
    for (let n = 2; taken.has(pathKey(path)); n++) path = `${base}@${label}_${n}${extension}`;
    taken.add(pathKey(path));
    return path;
  });
}
