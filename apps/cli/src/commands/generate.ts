import { extname, resolve } from "node:path";
import { type Motion, writeMotionNpz } from "@ai4anim/animation";
import { readText, writeWhole } from "@ai4anim/animation/node";
import { drawFilmstrip, strideTimes, writeBvh, writeGlb } from "@ai4anim/export";
import { fileStem } from "@ai4anim/import";
import { Biped, type ControlScript, parseControlScript, runScript } from "@ai4anim/locomotion";
import { sum } from "@ai4anim/math";
import { tourScript, wanderScript } from "../default-scripts.js";
import { print } from "../terminal.js";

interface GenerateOptions {
  out: string;
  script?: string;
  model?: string;
  seed?: number;
  filmstrip?: string;
}

const MOST_ROWS = 16;

export async function generate(options: GenerateOptions): Promise<void> {
  const { out, seed, filmstrip } = options;
  const given =
    options.script === undefined ? undefined : parseControlScript(await readText(options.script), options.script);
  const biped = await Biped.load(options.model);
  try {
    const script = given ?? (seed === undefined ? tourScript(biped.styles) : wanderScript(biped.styles, seed));
    const motion = await runScript(biped, script, { name: fileStem(out), fileName: options.script });
    await writeWhole(out, await encode(motion, extname(out).toLowerCase(), biped.credits));
    print(`Wrote ${resolve(out)} (${motion.frameCount} frames at ${motion.framerate} fps)`);
    if (filmstrip === undefined) return;
    await writeWhole(filmstrip, drawFilmstrip(motion, { rows: segmentRows(script) }));
    print(`Wrote ${resolve(filmstrip)} (a filmstrip, one row per segment)`);
  } finally {
    await biped.dispose();
  }
}

async function encode(motion: Motion, extension: string, credits: readonly string[]): Promise<Uint8Array | string> {
  if (extension === ".glb") return writeGlb(motion, { copyright: credits.join("\n") });
  return extension === ".bvh" ? writeBvh(motion) : writeMotionNpz(motion);
}

/** Late in each segment, when the character has settled into it. A long script shows segments at even intervals. */
function segmentRows({ segments }: ControlScript): number[][] {
  const lengths = segments.map((segment) => segment.seconds);
  const rows = lengths.map((seconds, i) => strideTimes(sum(lengths.slice(0, i)) + 0.7 * seconds));
  return rows.filter((_, i) => i % Math.ceil(rows.length / MOST_ROWS) === 0);
}
