import type { Motion } from "@ai4anim/animation";
import { best } from "@ai4anim/animation/internal";
import { sum } from "@ai4anim/math";
import { DEFAULT_STYLE } from "../survey/survey.js";
import type { Figure } from "./figure.js";
import { canStrafe, dutyOf, type Gait, readGait } from "./gait.js";
import { findStanding, type Idle, idleFromGait, readIdle } from "./idle.js";
import { endsAsItStarts, findStrides, type Stride } from "./strides.js";
import { readTakeNames, type TakeName } from "./take-names.js";

/** A take on the training skeleton, with its floor at y = 0. Its motion's name is read for hints. */
export interface PackTake {
  readonly motion: Motion;
  /** If the user gave it one. */
  readonly style?: string;
}

/** The gaits and the idle of one style. */
export interface Manner {
  readonly style: string;
  /** The slowest forward one is first. */
  readonly gaits: readonly Gait[];
  readonly idle: Idle;
}

/** What a take is good for. */
export interface Use {
  readonly name: TakeName;
  readonly style: string;
  /** Whether it is a recording of many strides, in place of a loop. */
  readonly isCapture: boolean;
  /** Whether it is one stride that closes, or stays on the spot. */
  readonly isLoop: boolean;
  /** How many gaits it shows, and those that were taken from it. */
  readonly offers: number;
  readonly gaits: readonly Gait[];
  readonly isIdle: boolean;
  /** Why it gave no gait, if it gave none. */
  readonly whyNot?: string;
}

/** Gaits of one style and direction that differ in speed, and loops also in tempo, by less than this factor are the same. */
const [SAME_LOOP, SAME_CAPTURE] = [1.2, 1.5];
/** A take with more strides than this is capture. */
const MOST_LOOPED = 2.5;
/** Of a long take, this many of the strides that close best are tried. */
const STRIDES_TRIED = 20;
/** A take on the spot that is named for no gait, as a roar is, must be strides for this share of its time to be one. */
const LEAST_STRIDING = 0.5;
/** In seconds. */
const SHORTEST_IDLE = 0.5;

/** Finds which takes are gaits and idles, and sorts them into styles. The default style is first, if there is any gait. */
export function findRepertoire(
  takes: readonly PackTake[],
  figure: Figure,
  isPerson: boolean,
): { manners: Manner[]; uses: Use[] } {
  const names = readTakeNames(takes.map(({ motion }) => motion.name));
  const found = takes.map(({ motion }, i) => gaitsIn(motion, names[i], figure));
  const goesForward = (i: number): boolean => found[i].gaits.some(({ gait }) => gait.way === 0);
  const named = takes.map(({ style }, i) => style ?? ((!found[i].isCapture && names[i].manner) || DEFAULT_STYLE));
  const hasPlain = named.some((style, i) => style === DEFAULT_STYLE && goesForward(i));
  const styles = hasPlain ? named : takes.map(({ style }) => style ?? DEFAULT_STYLE);
  // A creature that has a run and a "crawl" walks by crawling.
  const walks = takes.flatMap((_, i) => (found[i].gaits.some(({ gait }) => gait.way === 0 && !gait.isRun) ? i : []));
  const unlabelled = walks.find((i) => takes[i].style === undefined);
  if (!isPerson && unlabelled !== undefined && walks.every((i) => styles[i] !== DEFAULT_STYLE))
    styles[unlabelled] = DEFAULT_STYLE;

  const taken = takes.map((): Gait[] => []);
  const gaitsOf = (style: string): Gait[] => taken.filter((_, i) => styles[i] === style).flat();
  const offers = found.flatMap(({ gaits }, take) => gaits.map((offer) => ({ ...offer, take })));
  // Some strafes are a forward gait with the head turned, which must not pass for the plain one.
  const looksAside = ({ gait, take }: (typeof offers)[number]): boolean => gait.way === 0 && names[take].isSideways;
  const rank = (offer: (typeof offers)[number]): number => 100 * Number(looksAside(offer)) + Math.round(50 * offer.gap);
  for (const offer of offers.sort((a, b) => rank(a) - rank(b))) {
    const { gait, take } = offer;
    const least = Math.log(found[take].isCapture ? SAME_CAPTURE : SAME_LOOP);
    const isNear = (a: number, b: number): boolean => Math.abs(Math.log(a / b)) < least;
    const isKnown = gaitsOf(styles[take]).some(
      ({ way, speed, period, isRun }) =>
        way === gait.way &&
        (typeof way !== "number" ||
          (looksAside(offer) && isRun === gait.isRun) ||
          (isNear(speed, gait.speed) && (found[take].isCapture || isNear(period, gait.period)))),
    );
    if (!isKnown) taken[take].push(gait);
  }

  for (const [take, gaits] of taken.entries()) {
    const mayStrafe = isPerson || canStrafe(gaitsOf(DEFAULT_STYLE));
    taken[take] = gaits.filter(({ way }) => mayStrafe || way === 0 || typeof way !== "number");
  }

  const idles = new Set<number>();
  const manners = [...new Set([DEFAULT_STYLE, ...styles])].flatMap((style): Manner[] => {
    const gaits = gaitsOf(style).sort((a, b) => Number(a.way !== 0) - Number(b.way !== 0) || a.speed - b.speed);
    if (gaits[0]?.way !== 0) return [];
    const isPlain = style === DEFAULT_STYLE;
    const standings = takes.flatMap(({ motion }, take) => {
      const { kind, manner } = names[take];
      const isOwn = styles[take] === style;
      if (kind === "action" || kind === "pose" || !(isOwn || (isPlain && kind === "idle"))) return [];
      const range = findStanding(motion, figure, isPlain ? 0.75 : 0.3);
      const seconds = range ? (range[1] - range[0]) / motion.framerate : 0;
      if (!range || (seconds < SHORTEST_IDLE && !(kind === "idle" && seconds === motion.duration))) return [];
      const score = 4 * Number(kind === "idle") + 2 * Number(isOwn) + seconds / (motion.duration || 1);
      return [{ take, range, score: score - 0.01 * (manner.length + names[take].label.length) }];
    });
    const standing = best(standings, ({ score }) => score);
    if (!standing) return [{ style, gaits, idle: idleFromGait(gaits[0], figure, !isPlain) }];
    idles.add(standing.take);
    return [{ style, gaits, idle: readIdle(takes[standing.take].motion, standing.range, figure) }];
  });

  const uses = found.map(({ isCapture, isLoop, gaits: offered, whyNot }, i): Use => {
    const hasForward = manners.some(({ style }) => style === styles[i]);
    const gaits = hasForward ? taken[i] : [];
    const isWanted = isPerson || goesForward(i) || canStrafe(gaitsOf(DEFAULT_STYLE));
    const unused =
      hasForward && isWanted
        ? `${goesForward(i) && names[i].isSideways ? "its body goes forward, and " : ""}another take has the same gait`
        : "it needs a forward gait, and a creature also needs both sidesteps and a backward one";
    const reason = offered.length > 0 ? unused : whyNot;
    return {
      name: names[i],
      style: styles[i],
      isCapture,
      isLoop,
      offers: offered.length,
      gaits,
      isIdle: idles.has(i),
      whyNot: gaits.length > 0 ? undefined : reason,
    };
  });
  return { manners, uses };
}

function gaitsIn(
  motion: Motion,
  name: TakeName,
  figure: Figure,
): { gaits: { gait: Gait; gap: number }[]; isCapture: boolean; isLoop: boolean; whyNot?: string } {
  const { kind, label, manner } = name;
  if (kind === "action" || kind === "pose")
    return { gaits: [], isCapture: false, isLoop: false, whyNot: "its name is no gait's" };
  const apart: Stride[] = [];
  // A far longer one is no stride but several, and does not hide those within it.
  const overlaps = (a: Stride, b: Stride): boolean =>
    Math.min(a.last, b.last) - Math.max(a.first, b.first) > 0.3 * (a.last - a.first) &&
    b.last - b.first < 1.8 * (a.last - a.first);
  for (const stride of findStrides(motion, figure).sort((a, b) => a.gap - b.gap))
    if (!apart.some((other) => overlaps(stride, other))) apart.push(stride);
  const readings = apart.slice(0, STRIDES_TRIED).map((stride) => ({
    ...stride,
    gait: readGait(motion, stride, figure, name),
  }));
  // Of a start or a stop, no stride is steady.
  const gaits = readings.flatMap(({ gait, gap }): { gait: Gait; gap: number }[] => {
    if (typeof gait === "string") return [];
    if (kind !== "passage" || gait.turnRate !== 0) return [{ gait, gap }];
    // A turn that was animated on the spot may show only as sideways steps.
    const [aside, ahead] = gait.velocity;
    const isTurn = label.includes("turn") && Math.abs(aside) > Math.abs(ahead);
    return isTurn ? [{ gait: { ...gait, way: aside > 0 ? "left" : "right" }, gap }] : [];
  });
  const [reason = "no stride of it repeats"] = readings.flatMap(({ gait }) => (typeof gait === "string" ? gait : []));
  const closes = gaits.length > 0 && gaits[0].gap < 0.05 && gaits[0].gait.period > 0.7 * motion.duration;
  const isLoop = closes || !travels(motion, figure);
  const isCycle = isLoop || endsAsItStarts(motion, figure);
  const striding = sum(gaits.map(({ gait }) => gait.period)) / motion.duration;
  if (kind !== "gait" && kind !== "passage" && manner && striding < LEAST_STRIDING && !travels(motion, figure))
    return { gaits: [], isCapture: false, isLoop: false, whyNot: "it takes a step or two, and no more" };
  // Capture turns, sidles and stumbles by itself. Only its clean straight strides are worth repeating, as are
  // those of a take that holds a whole pack on one timeline.
  const isSteady = ({ gait, gap }: (typeof gaits)[number]): boolean =>
    gait.way === 0 &&
    gap < (isCapture ? 0.2 : 0.05) &&
    gait.footfalls.every(({ duty }) => Math.abs(duty - dutyOf(gait)) < 0.15);
  const isCapture = !isCycle && gaits.some(({ gait }) => motion.duration > MOST_LOOPED * gait.period);
  return {
    gaits: gaits.filter((offer, i) => isSteady(offer) || (i === 0 && !isCapture)),
    isCapture,
    isLoop,
    whyNot: reason,
  };
}

/** Whether a take gets more than a leg's length from where it starts. */
export function travels(motion: Motion, { anatomy }: Figure): boolean {
  const [x, , z] = motion.positionAt(0, 0);
  return motion.frameTimes().some((time) => {
    const place = motion.positionAt(time, 0);
    return Math.hypot(place[0] - x, place[2] - z) > anatomy.legLength;
  });
}
