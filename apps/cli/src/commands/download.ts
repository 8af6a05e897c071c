import { resolve } from "node:path";
import { type DownloadOptions, downloadCapture, type Manifest } from "@ai4anim/locomotion/train";
import { sum } from "@ai4anim/math";
import { createBar } from "../progress-bar.js";
import { print, report } from "../terminal.js";

export async function download(
  manifest: string | undefined,
  { out, mirror }: Pick<DownloadOptions, "out" | "mirror">,
): Promise<void> {
  const bar = createBar("Downloading [{bar}] {value}/{total} files");
  const warnings: string[] = [];
  await downloadCapture({
    manifest,
    out,
    mirror,
    onStart: (found) => {
      print(describeTerms(found));
      if (manifest === undefined) print("To rebuild the shipped model, train on these with --steps 24000 --holdout 0.");
    },
    onProgress: ({ done, files }) => (bar.isActive ? bar.update(done) : bar.start(files, done)),
    onWarning: (message) => warnings.push(message),
  }).finally(() => {
    bar.stop();
    for (const warning of warnings) report(`warning: ${warning}`);
  });
  print(`The clips are in ${resolve(out)}, and their hashes are right.`);
}

function describeTerms({ sources = [], credits = [] }: Manifest): string {
  const terms = sources.map(({ name, license, files }) => {
    const megabytes = sum(files.map(({ bytes }) => bytes ?? Number.NaN)) / 1e6;
    const size = Number.isNaN(megabytes) ? "" : `, ${megabytes.toFixed(1)} MB`;
    return `${name} (${files.length} ${files.length === 1 ? "file" : "files"}${size}): ${license}`;
  });
  const section = (title: string, lines: readonly string[]): string[] =>
    lines.length > 0 ? [[title, ...lines].join("\n  ")] : [];
  return [...section("Licences:", terms), ...section("Credits to keep with what you make:", credits)].join("\n");
}
