import { toStandardSpace } from "@ai4anim/animation";
import { sum } from "@ai4anim/math";
import { retargetToBiped } from "@ai4anim/retarget";
import { createBipedFigure } from "./biped.js";
import { measure } from "./clean-takes.js";
import { chosenPart, type ListedTake, type SortedPack, sortPack } from "./pack.js";
import type { Performer } from "./performers.js";

/** With more seconds than this of travel in takes that are longer than the second, people's clips are capture. */
const [ENOUGH_CAPTURE, LONGEST_LOOP] = [60, 2.5];
/** In seconds. No pack of loops lasts this long. */
const LARGEST_PACK = 1200;

/** People's takes as a pack, in their order, if they are authored loops with little or no capture beside them. */
export async function sortPeoplesPack(performers: readonly Performer[]): Promise<SortedPack | undefined> {
  const all = performers.flatMap(({ takes }) => takes);
  // Whoever chooses frames has looked at the clips, and wants those.
  if (all.some(({ entry }) => entry.frames)) return undefined;
  const secondsOf = (takes: typeof all): number => sum(takes.map(({ duration }) => duration));
  const captured = all.filter(({ walks, duration }) => walks && duration > LONGEST_LOOP);
  if (secondsOf(captured) > ENOUGH_CAPTURE || captured.length === all.length || secondsOf(all) > LARGEST_PACK)
    return undefined;
  const listed: ListedTake[] = [];
  for (const performer of performers) {
    const { space, calibration } = await measure(performer);
    for (const { entry, name, load } of performer.takes) {
      const { motion } = retargetToBiped(toStandardSpace(await load(), space), calibration);
      listed.push({ entry, name, style: entry.style, motion: chosenPart(motion, entry) });
    }
  }
  const sorted = sortPack(listed, createBipedFigure(), true);
  return sorted.hasLoops ? sorted : undefined;
}
