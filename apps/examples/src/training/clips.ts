import { type Batch, DataSampler, type FeatureFactory, holdOut } from "@ai4anim/ai/train";
import { addStandardModules, type Motion, RootModule, type Skeleton, trimMotion } from "@ai4anim/animation";
import { findFiles, MOTION_EXTENSIONS, readMotionFile } from "@ai4anim/animation/node";
import { toMetres } from "@ai4anim/animation/read";
import { Biped, runScript, type ScriptSegment } from "@ai4anim/locomotion";
import { surveyCapture } from "@ai4anim/locomotion/train";
import { InputError, indices, Random } from "@ai4anim/math";
import { BATCH_SIZE, type Lesson, SEED } from "./lesson.js";
import { FRAMERATE } from "./preview.js";

const HELD_OUT_SHARE = 0.15;
/** In seconds. A shorter clip has next to no future to predict. */
const SHORTEST = 0.7;

/** On one skeleton, in metres, with a root and a mirror. */
export interface Clips {
  readonly skeleton: Skeleton;
  readonly training: readonly Motion[];
  readonly validation: readonly Motion[];
}

interface Take {
  readonly file: string;
  readonly motion: Motion;
}

/** The clips of a folder, or some that the shipped model generates. Whole files are held out. */
export async function loadClips(folder: string | undefined, warn: (line: string) => void): Promise<Clips> {
  const takes = folder === undefined ? await generate() : await read(folder, warn);
  const { training, validation } = holdOut(takes.every(({ file }) => file === takes[0].file) ? cutUp(takes) : takes, {
    share: HELD_OUT_SHARE,
    groupBy: ({ file }) => file,
  });
  const prepared = (list: Take[]): Motion[] =>
    list.map(({ motion }) => (motion.hasModule(RootModule) ? motion : addStandardModules(motion)));
  warn(`Training on ${training.length} clips, with ${validation.length} held out.`);
  return { skeleton: takes[0].motion.skeleton, training: prepared(training), validation: prepared(validation) };
}

export function samplersOf(
  clips: Clips,
  features: FeatureFactory<unknown, Batch>,
  endPadding = 0,
): Pick<Lesson, "training" | "validation"> {
  const options = { features, endPadding, framerate: FRAMERATE, batchSize: BATCH_SIZE, seed: SEED };
  return { training: new DataSampler(clips.training, options), validation: new DataSampler(clips.validation, options) };
}

async function generate(): Promise<Take[]> {
  const biped = await Biped.load();
  const random = new Random(SEED);
  const takes: Take[] = [];
  for (const clip of indices(12)) {
    const segments = indices(6).map((): ScriptSegment => {
      const speed = [0, random.uniform(0.8, 1.6), random.uniform(0.8, 1.6), random.uniform(2.5, 3.5)][
        random.integer(4)
      ];
      const yaw = random.uniform(-Math.PI, Math.PI);
      const style = biped.styles[random.integer(biped.styles.length)];
      return { seconds: 3, velocity: [speed * Math.sin(yaw), speed * Math.cos(yaw)], style };
    });
    await biped.reset();
    takes.push({ file: `${clip}`, motion: await runScript(biped, { fps: FRAMERATE, segments }) });
  }
  await biped.dispose();
  return takes;
}

/** Humanoids may mix rigs, since they are moved onto one. Other creatures keep their own. */
async function read(folder: string, warn: (line: string) => void): Promise<Take[]> {
  try {
    const { clips, skipped } = await surveyCapture(folder);
    for (const { file, reason, part, sameAs } of skipped) if (!part && !sameAs) warn(`Skipped ${file}: ${reason}`);
    return [...clips];
  } catch (error) {
    if (!(error instanceof InputError && error.code === "no-clips")) throw error;
    const takes = await readCreature(folder, warn);
    if (takes.length === 0) throw error;
    return takes;
  }
}

async function readCreature(folder: string, warn: (line: string) => void): Promise<Take[]> {
  const takes: Take[] = [];
  for (const file of await findFiles(folder, MOTION_EXTENSIONS)) {
    try {
      for (const motion of toMetres(await readMotionFile(file)).clips) {
        if (takes.length > 0 && `${motion.hierarchy.names}` !== `${takes[0].motion.hierarchy.names}`)
          warn(`Skipped ${file}: its skeleton differs from that of ${takes[0].file}.`);
        else if (motion.duration < SHORTEST) warn(`Skipped ${file}: "${motion.name}" is shorter than ${SHORTEST} s.`);
        else if (!addStandardModules(motion).hasModule(RootModule)) warn(`Skipped ${file}: its hips were not found.`);
        else takes.push({ file, motion });
      }
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      warn(`Skipped ${error.message}`);
    }
  }
  return takes;
}

/** With one file, its parts must stand in for files. */
function cutUp(takes: Take[]): Take[] {
  return takes.flatMap(({ motion }, take) => {
    const count = Math.max(1, Math.min(6, Math.floor(motion.duration / (SHORTEST + 0.1))));
    const frameAt = (part: number): number => Math.round((part * motion.frameCount) / count);
    return indices(count).map((part) => ({
      file: `${take}/${part}`,
      motion: trimMotion(motion, [frameAt(part), frameAt(part + 1) - 1]),
    }));
  });
}
