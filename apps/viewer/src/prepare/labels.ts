// Edits of a manifest's clips. None changes its input, so that undoing is going back to an earlier list.
import type { FrameRange } from "@ai4anim/animation";
import type { ManifestClip } from "@ai4anim/capture";
import { DEFAULT_STYLE } from "@ai4anim/capture/internal";
import type { Findings } from "./report.js";

/** One take, as a manifest names it. */
export interface TakeName {
  readonly file: string;
  /** Only for a file with several. */
  readonly take?: string;
  /** All of that file's, if it has several. */
  readonly takes: readonly string[];
}

export interface Label {
  readonly frames: FrameRange;
  readonly style: string;
  readonly weight?: number;
}

/** Whether an entry or a finding of the take's file is about that take. */
export function isAbout({ take }: TakeName, item: { readonly take?: string }): boolean {
  return take === undefined || item.take === undefined || item.take === take;
}

export function entriesOf(clips: readonly ManifestClip[], name: TakeName): ManifestClip[] {
  return clips.filter((clip) => clip.file === name.file && isAbout(name, clip));
}

/** The ranges that are chosen: by the manifest, or else by the survey. */
export function labelsOf(clips: readonly ManifestClip[], name: TakeName, { used }: Findings): Label[] {
  return entriesOf(clips, name).flatMap(({ frames, style = DEFAULT_STYLE, weight }) =>
    frames
      ? frames.map((range) => ({ frames: range, style, weight }))
      : used
          .filter((part) => !part.isMade && isAbout(name, part))
          .map((part) => ({ frames: part.frames, style: part.style, weight })),
  );
}

/** The style that a file's name or folder gave it. */
export function styleOfFile({ used, packed }: Findings): string | undefined {
  const style = [...packed, ...used][0]?.style;
  return style === DEFAULT_STYLE ? undefined : style;
}

/** What is left of a range once others are taken out. */
export function without([first, last]: FrameRange, holes: readonly FrameRange[]): FrameRange[] {
  const [hole, ...others] = holes;
  if (first > last) return [];
  if (!hole) return [[first, last]];
  return [
    ...without([first, Math.min(last, hole[0] - 1)], others),
    ...without([Math.max(first, hole[1] + 1), last], others),
  ];
}

/** Gives a range a style, or with none leaves it out. Neighbours that are alike become one. */
export function paint(labels: readonly Label[], frames: FrameRange, style: string | undefined): Label[] {
  const kept = labels.flatMap((label) => without(label.frames, [frames]).map((rest) => ({ ...label, frames: rest })));
  const weight = labels.find((label) => label.frames[0] <= frames[1] && label.frames[1] >= frames[0])?.weight;
  const added = style === undefined ? [] : [{ frames, style, weight }];
  const merged: Label[] = [];
  for (const label of [...kept, ...added].sort((a, b) => a.frames[0] - b.frames[0])) {
    const last = merged.at(-1);
    if (last && isAlike(last, label) && last.frames[1] + 1 === label.frames[0])
      merged[merged.length - 1] = { ...last, frames: [last.frames[0], label.frames[1]] };
    else merged.push(label);
  }
  return merged;
}

/** An entry for each style and weight. */
export function toEntries({ file, take }: TakeName, labels: readonly Label[]): ManifestClip[] {
  return labels
    .filter((label, i) => labels.findIndex((other) => isAlike(label, other)) === i)
    .map((label) => ({
      file,
      take,
      frames: labels.filter((other) => isAlike(label, other)).map(({ frames }) => frames),
      style: label.style,
      weight: label.weight,
    }));
}

/** Puts `entries` in the place of the take's own. An entry for all takes of its file becomes one for each of the others. */
export function replaceTake(
  clips: readonly ManifestClip[],
  name: TakeName,
  entries: readonly ManifestClip[],
): ManifestClip[] {
  const own = entriesOf(clips, name);
  const others = name.takes.filter((take) => take !== name.take);
  const replaced = clips.flatMap((clip) => {
    if (!own.includes(clip)) return clip;
    const rest = clip.take === undefined ? others.map((take) => ({ ...clip, take })) : [];
    return clip === own[0] ? [...entries, ...rest] : rest;
  });
  return own.length > 0 ? replaced : [...replaced, ...entries];
}

function isAlike(a: Label, b: Label): boolean {
  return a.style === b.style && a.weight === b.weight;
}
