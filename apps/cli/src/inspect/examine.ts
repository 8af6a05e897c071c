import {
  type CaptureSpace,
  type Creature,
  findProblems,
  type HumanoidRig,
  type RigFile,
  toStandardSpace,
} from "@ai4anim/animation";
import { isBeast, isPlainlyPerson } from "@ai4anim/animation/internal";
import {
  type CreatureRecognition,
  type MotionFile,
  type ReadMotionOptions,
  type Recognition,
  readMotionFile,
  recogniseCreature,
  recogniseFile,
  toMetres,
} from "@ai4anim/animation/node";
import type { ImportWarning } from "@ai4anim/import";
import { InputError } from "@ai4anim/math";

export interface Examination extends Pick<MotionFile, "skeleton" | "clips" | "warnings"> {
  readonly rig?: HumanoidRig;
  /** For a skeleton with legs that is no person's. */
  readonly creature?: Creature;
  readonly space: CaptureSpace;
  /** Whether the file states its unit and axes, so that `space` is only a second opinion. */
  readonly statesUnits: boolean;
}

export interface ExamineOptions extends ReadMotionOptions {
  /** Lists every node, and leaves a BVH in its own units and axes. */
  raw?: boolean;
  override: RigFile;
}

/** No faults in a creature's pack of takes: its loops are trained on whole, and its controls stretch by design. */
const CAPTURE_ONLY = ["glitch", "stretching-bones"];

/** Reads a file and finds out all that is wrong with it. */
export async function examine(path: string, { raw, override, ...options }: ExamineOptions): Promise<Examination> {
  const file = await readMotionFile(path, { ...options, nodes: raw ? "all" : "skeleton", gaps: "hold" });
  const humanoid = recognise(path, file, override);
  const warnings: ImportWarning[] = [...file.warnings];
  let found: CreatureRecognition | undefined;
  if (!raw && !isPlainlyPerson(file.skeleton.hierarchy, humanoid.rig, override)) {
    const whole = await readMotionFile(path, { ...options, nodes: "skeleton-and-ends", gaps: "hold", meshes: true });
    try {
      found = recogniseCreature([whole], override);
    } catch (error) {
      if (!(error instanceof InputError && error.code === "no-legs")) throw misfit(path, error);
      warnings.push({ code: error.code, message: error.message });
    }
  }
  const { creature, space } = found ?? { ...humanoid, creature: undefined };
  const rig = creature ? undefined : humanoid.rig;
  if (humanoid.whyNot && !(creature && (isBeast(creature) || override.creature)))
    warnings.push({ code: "unrecognised-skeleton", message: humanoid.whyNot });
  warnings.push(...(creature?.doubts ?? []).map((message) => ({ code: "doubtful-anatomy", message })));
  if (file.isInMetres && (space.metresPerUnit !== 1 || space.up !== "+y")) {
    const message = `The file should be in metres with +Y up, but the body suggests ${space.unitName} with ${space.up.toUpperCase()} up. Training goes by the body.`;
    warnings.push({ code: "odd-units", message });
  }
  const { skeleton, clips } = raw ? file : toMetres(file, space);
  const isStandard = !raw && !file.isInMetres;
  for (const [i, clip] of clips.entries()) {
    const prefix = file.clips.length > 1 ? `${clip.name}: ` : "";
    const problems = findProblems(isStandard ? clip : toStandardSpace(clip, space), { rig, gaps: file.gaps[i] });
    const relevant = problems.filter(({ code }) => !(creature && file.clips.length > 1 && CAPTURE_ONLY.includes(code)));
    warnings.push(...relevant.map(({ code, message }) => ({ code, message: prefix + message })));
  }
  return { skeleton, clips, rig, creature, space, statesUnits: file.isInMetres, warnings };
}

function recognise(path: string, file: MotionFile, override: RigFile): Recognition {
  try {
    return recogniseFile(file, override);
  } catch (error) {
    throw misfit(path, error);
  }
}

function misfit(path: string, error: unknown): unknown {
  return error instanceof InputError
    ? new InputError(error.code, `The rig file does not fit ${path}: ${error.message}`)
    : error;
}
