import { extname, resolve } from "node:path";
import { type Motion, writeMotionNpz } from "@ai4anim/animation";
import { readText, requireNotInput, writeWhole } from "@ai4anim/animation/node";
import { drawFilmstrip, type GlbOptions, strideTimes, writeBvh, writeFbx, writeGlb } from "@ai4anim/export";
import { fileStem } from "@ai4anim/import/internal";
import { Biped, type ControlScript, parseControlScript, runScript } from "@ai4anim/locomotion";
import { sum } from "@ai4anim/math";
import { type ActionFlags, actionsOf } from "../action-flags.js";
import type { CharacterFlags } from "../character-flags.js";
import { scriptFor, tourScript, wanderScript } from "../default-scripts.js";
import { dressModel } from "../dress-model.js";
import { type StyleFlags, stylesOf } from "../style-flags.js";
import { print, warn } from "../terminal.js";

interface GenerateOptions extends CharacterFlags, ActionFlags, StyleFlags {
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
  const biped = await Biped.load(options.model, { styles: await stylesOf(options) });
  try {
    if (options.actions !== undefined) biped.addActions(await actionsOf(options, biped));
    const isSeen = extname(out).toLowerCase() === ".glb" || filmstrip !== undefined;
    const { body, source, retargeter } = await dressModel(biped, options, isSeen);
    await requireNotInput([out, filmstrip]);
    for (const { message } of source?.warnings ?? []) warn(message);
    const script =
      given ?? scriptFor(biped, seed === undefined ? tourScript(biped.styles) : wanderScript(biped.styles, seed));
    const own = await runScript(biped, script, { name: fileStem(out), fileName: options.script });
    const motion = retargeter?.retarget(own) ?? own;
    await writeWhole(
      out,
      await encode(motion, extname(out).toLowerCase(), {
        source,
        copyright: biped.credits.join("\n"),
        onWarning: (message) => warn(`${options.character ?? biped.creature?.mesh}: ${message}`),
      }),
      { onWarning: warn },
    );
    print(`Wrote ${resolve(out)} (${motion.frameCount} frames at ${motion.framerate} fps)`);
    if (filmstrip === undefined) return;
    await writeWhole(filmstrip, drawFilmstrip(motion, { body, rows: segmentRows(script) }), { onWarning: warn });
    print(`Wrote ${resolve(filmstrip)} (a filmstrip, one row per segment)`);
  } finally {
    await biped.dispose();
  }
}

async function encode(motion: Motion, extension: string, scene: GlbOptions): Promise<Uint8Array | string> {
  if (extension === ".glb") return writeGlb(motion, scene);
  if (extension === ".fbx") return writeFbx(motion, scene);
  return extension === ".bvh" ? writeBvh(motion) : writeMotionNpz(motion);
}

/** Late in each segment, when the character has settled into it, or as its action starts. A long script shows segments at even intervals. */
function segmentRows({ segments }: ControlScript): number[][] {
  const lengths = segments.map((segment) => segment.seconds);
  const rows = segments.map(({ seconds, action }, i) =>
    strideTimes(sum(lengths.slice(0, i)) + (action === undefined ? 0.7 * seconds : 0.6)),
  );
  return rows.filter((_, i) => i % Math.ceil(rows.length / MOST_ROWS) === 0);
}
