import { basename, dirname } from "node:path";
import { bodyFromImport, type Motion, writeMotionNpz } from "@ai4anim/animation";
import { withFileErrors, writeDraft } from "@ai4anim/animation/node";
import { indices } from "@ai4anim/math";
import { writeTakesAsFbx } from "../fbx/write-fbx.js";
import { drawFilmstrip, strideTimes } from "../filmstrip/draw-filmstrip.js";
import { keptSource } from "../glb/open-source.js";
import { writeTakesAsGlb } from "../glb/write-glb.js";
import { changesScale, type SceneOptions, warnOfLoss } from "../scene.js";
import { writeBvhInPieces } from "../write-bvh.js";
import { Casting } from "./casting.js";
import { leavesKeys } from "./edit-take.js";
import { type Gathered, gatherTakes } from "./gather-takes.js";
import { type Job, type JobResult, pathKey } from "./options.js";

/** A worker serves one conversion, so it loads the character once. */
let lastCasting: { key: string; casting: Promise<Casting | undefined> } | undefined;

function castingFor(settings: Job["settings"]): Promise<Casting | undefined> {
  const key = JSON.stringify([settings.character, settings.rig]);
  if (lastCasting?.key !== key) lastCasting = { key, casting: Casting.load(settings) };
  return lastCasting.casting;
}

/** Converts one file, or merges several. A GLB or FBX holds all takes; in the other formats each gets a file. */
export async function convertFile(job: Job): Promise<JobResult> {
  const { format, settings } = job;
  const casting = await castingFor(settings);
  const warnings = casting?.source?.warnings.map(({ message }) => message) ?? [];
  const gathered = await gatherTakes(job, casting, warnings);
  const motions = gathered.takes.map(({ motion }) => motion);
  const paths = takePaths(job, motions);
  const outputs: string[] = [];
  const write = (path: string, content: Uint8Array | Iterable<string>): Promise<void> => {
    outputs.push(path);
    return withFileErrors(basename(path), () => writeDraft(dirname(path), basename(path), content));
  };
  if (format === "glb" || format === "fbx") await write(job.output, await encodeScene(job, gathered));
  else
    for (const [i, motion] of motions.entries())
      await write(paths[i], format === "npz" ? writeMotionNpz(motion) : writeBvhInPieces(motion));

  let filmstrip: Uint8Array | undefined;
  for (const [i, motion] of settings.filmstrip ? motions.entries() : []) {
    const picture = drawTake(motion, gathered.scene);
    if (i === 0 && typeof settings.filmstrip === "string") filmstrip = picture;
    else await write(paths[i].replace(/[^.]*$/, "png"), picture);
  }
  return {
    outputs,
    siblings: [...gathered.siblings, ...(casting?.files ?? [])],
    warnings: [...new Set(warnings)],
    filmstrip,
  };
}

async function encodeScene(
  { format, settings, actions }: Job,
  { takes, chosen, scene }: Gathered,
): Promise<Uint8Array> {
  const { source } = scene;
  const isOwn = !settings.character && scene.mesh !== false;
  const kept = format === "glb" ? keptSource(scene, takes[0].motion.hierarchy) : undefined;
  if (kept && isOwn && !actions && kept.clips.length > 0 && leavesKeys(settings))
    return writeTakesAsGlb([], { ...scene, sourceTakes: chosen });
  if (source && isOwn && source.meshes.length > 0) {
    const bound = kept ? source.rest : source.clips[0];
    const scaled = source.clips.filter(
      (clip) => chosen.includes(clip.name) && changesScale(clip, bound, source.nodes.length),
    );
    const pointers = kept && source.unread?.some((what) => what.includes("KHR_animation_pointer"));
    warnOfLoss(scene, [
      ...scaled.map(({ name }) => `the animated scale of "${name}"`),
      ...(pointers ? ["the animation of materials, cameras and lights"] : []),
    ]);
  }
  return format === "glb"
    ? writeTakesAsGlb(takes, { ...scene, tolerance: settings.tolerance })
    : writeTakesAsFbx(takes, scene);
}

/** A short take is shown whole, and a long one in up to three strides. */
function drawTake(motion: Motion, { source }: SceneOptions): Uint8Array {
  const { duration, skeleton } = motion;
  const rows =
    duration < 3
      ? [indices(10).map((i) => (i * duration) / 9)]
      : indices(3).map((row) => strideTimes(((row + 0.5) * duration) / 3));
  return drawFilmstrip(motion, { rows, views: ["side", "front"], body: source && bodyFromImport(source, skeleton) });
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
