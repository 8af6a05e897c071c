import { mkdirSync, rmSync, symlinkSync } from "node:fs";
import { basename, join } from "node:path";
import { findFiles, loadMotion } from "@ai4anim/animation/node";
import { runEntry } from "../processes.js";
import type { Cells } from "../report.js";

/** Converts and samples `hours` of capture, and a tenth of it. Links repeat the BVH files of `capture` as often as it takes. */
export async function scaleToHours(capture: string, hours: number, scratch: string): Promise<Cells[]> {
  const files = await findFiles(capture, [".bvh"]);
  let seconds = 0;
  for (const file of files) seconds += (await loadMotion(file)).duration;
  return [hours / 10, hours].flatMap((wanted) => {
    const copies = Math.ceil((3600 * wanted) / seconds);
    const [clips, converted] = [join(scratch, "clips"), join(scratch, "converted")];
    for (let copy = 0; copy < copies; copy++) {
      mkdirSync(join(clips, `${copy}`), { recursive: true });
      for (const [i, file] of files.entries()) symlinkSync(file, join(clips, `${copy}`, `${i}-${basename(file)}`));
    }
    const rows = ["convert", "sample"].map((step) => ({
      Step: step,
      Hours: (copies * seconds) / 3600,
      ...runEntry<Cells>("convert-and-sample", [step, clips, converted]),
    }));
    for (const folder of [clips, converted]) rmSync(folder, { recursive: true });
    return rows;
  });
}
