import { basename, resolve } from "node:path";
import type { Motion } from "@ai4anim/animation";
import { createMannequin } from "@ai4anim/animation/mannequin";
import { replaceFiles, writeDraft, writeWhole } from "@ai4anim/animation/node";
import { drawFilmstrip, strideTimes } from "@ai4anim/export";
import { evaluateModel, type Figures } from "@ai4anim/locomotion/metrics";
import { indices, sum } from "@ai4anim/math";
import { type ActionFlags, actionsOf } from "../action-flags.js";
import type { CharacterFlags } from "../character-flags.js";
import { describeModel, dressModel } from "../dress-model.js";
import { FIGURES, formatFigure, writeReport } from "../evaluate/report.js";
import { type StyleFlags, stylesOf } from "../style-flags.js";
import { print, report, warn } from "../terminal.js";

interface EvaluateFlags extends CharacterFlags, ActionFlags, StyleFlags {
  model?: string;
  out?: string;
  json?: boolean;
}

export async function evaluate(flags: EvaluateFlags): Promise<void> {
  const model = await describeModel(flags.model);
  const { character, body: skin, retargeter } = await dressModel(model, flags, !flags.json || flags.out !== undefined);
  const evaluation = await evaluateModel(flags.model, {
    character,
    styles: await stylesOf(flags),
    actions: (biped) => actionsOf(flags, biped),
  });
  const { figures, capture, coverage, styles, segments } = evaluation;
  // A person's motion is measured on the character, and is on it already.
  const dressed = (clip: Motion): Motion => (retargeter && !character ? retargeter.retarget(clip) : clip);
  const motion = dressed(evaluation.motion);
  const actions = flags.actions && evaluation.actions.map(({ name, bodyPop }) => ({ name, bodyPop }));
  if (flags.json) print(JSON.stringify({ figures, capture, coverage, styles, actions }, undefined, 2));
  else {
    print(`${"Model".padStart(25)}${"Capture".padStart(9)}`);
    for (const [key, [name, unit]] of Object.entries(FIGURES)) {
      const values = [figures, capture].map((source) => formatFigure(source?.[key as keyof Figures]).padStart(9));
      print(`${name.padEnd(16)}${values.join("")}  ${unit}`);
    }
    const lacking = coverage.filter((cell) => cell.isLacking).map(({ speed, direction }) => `${speed} ${direction}`);
    for (const { name, bodyPop } of evaluation.actions) print(`Action ${name}: pops ${formatFigure(bodyPop)} cm`);
    if (lacking.length > 0) print(`Too little capture of: ${lacking.join("; ")}.`);
    for (const { style, gaits } of styles) {
      const hidden = gaits.filter(({ shows }) => !shows).map(({ gait }) => gait);
      print(
        `The style ${style} ${hidden.length > 0 ? `does not show when ${hidden.join(", ")}` : "shows in every gait"}.`,
      );
    }
  }

  const out = flags.out ?? (flags.json ? undefined : "evaluation.html");
  if (out === undefined) return;
  const body = skin ?? createMannequin(motion);
  const lengths = segments.map(({ seconds }) => seconds);
  const filmstrips = segments.map(({ seconds, isChange }, i) => {
    const start = sum(lengths.slice(0, i));
    const times = isChange ? indices(10).map((picture) => start + 0.15 * picture) : strideTimes(start + 0.7 * seconds);
    return drawFilmstrip(motion, { body, rows: [times], views: ["side", "front"], height: 150 });
  });
  for (const { motion: played } of evaluation.actions)
    filmstrips.push(
      drawFilmstrip(dressed(played), { body, rows: [indices(10).map((i) => (i * played.duration) / 10)] }),
    );
  const name = flags.model === undefined ? "the shipped model" : basename(resolve(flags.model));
  const title = `Evaluation of ${name}${flags.character === undefined ? "" : ` on ${basename(flags.character)}`}`;
  const page = writeReport(title, evaluation, filmstrips);
  if (flags.out !== undefined) await writeWhole(out, page, { onWarning: warn });
  else await replaceFiles(".", (drafts) => writeDraft(drafts, out, page), { record: "evaluation", onWarning: warn });
  (flags.json ? report : print)(`Wrote ${resolve(out)}`);
}
