import type { FrameRange } from "@ai4anim/animation";
import type { Draft } from "./draft.js";
import { entriesOf, isAbout, labelsOf, type TakeName, without } from "./labels.js";
import { NO_FINDINGS } from "./report.js";

/** How the survey begins what it says of a take of a pack that it has no use for. */
const UNUSED = "not used: ";

/** Frames that training treats alike: it uses them with a style, or skips them for a reason. */
export type Stretch = { readonly frames: FrameRange } & (
  | { readonly style: string; readonly reason?: undefined }
  | { readonly style?: undefined; readonly reason: string }
);

/** All frames of a take, in order. Nothing while that is not known. */
export function stretchesOf(draft: Draft, name: TakeName, frameCount: number): Stretch[] | undefined {
  if (!draft.clips) return undefined;
  const entries = entriesOf(draft.clips, name);
  const findings = draft.findingsOf(name.file);
  if (!findings && entries.some(({ frames }) => !frames)) return undefined;
  const whole: FrameRange = [0, frameCount - 1];
  const stretches: Stretch[] = [];
  const fill = (stretch: Stretch): void => {
    const taken = stretches.map(({ frames }) => frames);
    stretches.push(...without(stretch.frames, taken).map((frames) => ({ ...stretch, frames })));
  };
  // An edit shows at once, and what the survey takes away from it a moment later.
  const used =
    findings?.used.filter((part) => !part.isMade && isAbout(name, part)) ?? labelsOf(entries, name, NO_FINDINGS);
  for (const { frames, style } of used) fill({ frames, style });
  const use = findings?.packed.find((part) => isAbout(name, part))?.use;
  if (use && used.length === 0)
    fill(use.startsWith(UNUSED) ? { frames: whole, reason: use.slice(UNUSED.length) } : { frames: whole, style: use });
  for (const { skipped } of [...(findings ? [findings] : []), ...draft.earlierFindingsOf(name.file).slice(0, 1)])
    for (const { frames = whole, reason } of skipped.filter((part) => isAbout(name, part))) fill({ frames, reason });
  fill({ frames: whole, reason: entries.length > 0 ? "not chosen" : "left out" });
  return stretches.sort((a, b) => a.frames[0] - b.frames[0]);
}
