import type { ManifestClip } from "../manifest.js";
import { DEFAULT_STYLE } from "./survey.js";

/** Outside a `styles` folder, a clip has one of these styles if its file or a folder above it is named so. */
const STYLE_WORDS = ["angry", "elated", "rushed"];

/** The style that a clip's path gives it, if any. `file` is in the folder `rootName`, and has forward slashes. */
export function styleOfPath(file: string, rootName: string): string | undefined {
  const folders = [rootName, ...file.split("/").slice(0, -1)];
  const named = folders.findLast((_, i) => folders[i - 1]?.toLowerCase() === "styles");
  const words = file.split(/[^A-Za-z]+|(?<=[a-z])(?=[A-Z])/).map((word) => word.toLowerCase());
  return named ?? STYLE_WORDS.find((style) => words.includes(style));
}

/** Names that differ only in letter case or spaces are one style, spelled as it first is. */
export function unifyStyles(entries: readonly ManifestClip[]): ManifestClip[] {
  const spellings = new Map([DEFAULT_STYLE, ""].map((key) => [key, DEFAULT_STYLE]));
  return entries.map((entry) => {
    if (entry.style === undefined) return entry;
    const name = entry.style.normalize().trim();
    const key = name.toLowerCase().replace(/\s+/g, " ");
    if (!spellings.has(key)) spellings.set(key, name);
    return { ...entry, style: spellings.get(key) };
  });
}
