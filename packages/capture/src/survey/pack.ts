import { Motion, resampleMotion, trimMotion } from "@ai4anim/animation";
import { rootOfPose } from "@ai4anim/animation/internal";
import { DEGREE, indices, wrapAngle } from "@ai4anim/math";
import type { Figure } from "../loops/figure.js";
import type { Gait } from "../loops/gait.js";
import { findRepertoire, type PackTake, travels, type Use } from "../loops/repertoire.js";
import { agilityOf, beatsOf, makeTravellingTakes } from "../loops/travelling-takes.js";
import type { ManifestClip } from "../manifest.js";
import { FRAMERATE } from "../timing.js";
import { DEFAULT_STYLE, type Pack, type PackedTake, type SurveyedClip } from "./survey.js";

/** A take of a pack, on the training skeleton. */
export interface ListedTake extends PackTake {
  readonly entry: ManifestClip;
  /** For reports. */
  readonly name: string;
}

/** A pack's takes, sorted by what becomes of them. */
export interface SortedPack {
  /** Whether any gait of the default style is a loop that an animator made, in place of a piece of capture. */
  readonly hasLoops: boolean;
  /** The places of the takes that are trained on as they are. */
  readonly direct: readonly number[];
  readonly pack: Pack;
  /** None if no take is a forward gait. This takes some seconds. */
  makeClips(): SurveyedClip[];
}

/** Seconds of travelling takes that are made for the default style, and for each other one. */
const [DEFAULT_SECONDS, STYLE_SECONDS] = [360, 60];
/** In seconds. Anything shorter is a pose. */
const SHORTEST_ACTION = 0.3;
const WAYS = [
  "forward",
  "forward left",
  "left",
  "backward left",
  "backward",
  "backward right",
  "right",
  "forward right",
];

/** Finds what each take of a pack is good for: a gait, the idle, capture to train on as it is, or an action. */
export function sortPack(takes: readonly ListedTake[], figure: Figure, isPerson: boolean): SortedPack {
  const { manners, uses } = findRepertoire(takes, figure, isPerson);
  const agility = isPerson || manners.length === 0 ? undefined : agilityOf(manners[0], figure);
  const isDirect = ({ isCapture, name, gaits }: Use, i: number): boolean =>
    isCapture ||
    (gaits.length === 0 && name.kind === "passage" && (travels(takes[i].motion, figure) || turns(takes[i], figure))) ||
    (name.kind !== "action" &&
      uses[i].offers === 0 &&
      takes[i].motion.duration > 4 &&
      travels(takes[i].motion, figure));
  const direct = indices(takes.length).filter((i) => isDirect(uses[i], i));
  const labels = new Set<string>();
  const packed = uses.map((use, i): PackedTake => {
    const { entry, name, motion } = takes[i];
    const { kind, label } = use.name;
    const roles = [
      ...use.gaits.map(
        (gait) => `${describeGait(gait)}${use.style === DEFAULT_STYLE ? "" : `, in the style ${use.style}`}`,
      ),
      ...(use.isIdle ? ["the idle"] : []),
      ...(direct.includes(i) ? ["trained on as it is"] : []),
    ];
    if (roles.length > 0) return { entry, name, use: roles.join("; ") };
    if (kind === "pose" || motion.duration < SHORTEST_ACTION) return { entry, name, use: "not used: it is a pose" };
    if (kind === "gait" || use.offers > 0) return { entry, name, use: `not used: ${use.whyNot}` };
    const free =
      [label, ...indices(takes.length).map((n) => `${label}-${n + 2}`)].find((each) => !labels.has(each)) ?? label;
    labels.add(free);
    return {
      entry,
      name,
      use: `the action ${free}`,
      action: { name: free, motion: resampleMotion(motion, FRAMERATE) },
    };
  });
  return {
    hasLoops: uses.some(({ isLoop, gaits, style }) => isLoop && gaits.length > 0 && style === DEFAULT_STYLE),
    direct,
    pack: {
      takes: packed,
      agility,
      beats: new Map(manners.map((manner) => [manner.style, beatsOf(manner)])),
      speeds: manners[0]?.gaits.filter(({ way }) => way === 0).map(({ speed }) => speed) ?? [],
    },
    makeClips: () =>
      manners.flatMap((manner, i) => {
        const { entry } = takes[uses.findIndex(({ gaits }) => gaits.includes(manner.gaits[0]))];
        return makeTravellingTakes(manner, figure, i === 0 ? DEFAULT_SECONDS : STYLE_SECONDS, agility).map(
          (motion): SurveyedClip => ({
            file: entry.file,
            take: motion.name,
            frames: [0, motion.frameCount - 1],
            style: manner.style,
            weight: entry.weight ?? 1,
            motion,
            isMade: true,
          }),
        );
      }),
  };
}

function turns({ motion }: ListedTake, { anatomy }: Figure): boolean {
  const [first, last] = [0, motion.frameCount - 1].map((frame) => rootOfPose(motion.frame(frame), anatomy.root).yaw);
  return Math.abs(wrapAngle(last - first)) > 40 * DEGREE;
}

function describeGait({ way, speed, period, isRun }: Gait): string {
  if (typeof way !== "number") return `a turn on the spot to the ${way}`;
  return `a ${isRun ? "run" : "walk"} ${WAYS[way]} at ${speed.toPrecision(3)} m/s, ${period.toFixed(2)} s a stride`;
}

/** The frames of a take that its entry names, if they are one range, under the name that tells most: its own, or else its file's. */
export function chosenPart(motion: Motion, { file, take, frames }: ManifestClip): Motion {
  const part = frames?.length === 1 && frames[0][1] < motion.frameCount ? trimMotion(motion, frames[0]) : motion;
  return new Motion({ ...part, name: take ?? file.replace(/^.*\/|\.[^.]*$/g, "") });
}
