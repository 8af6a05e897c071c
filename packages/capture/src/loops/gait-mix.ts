import { type Beat, clamp, lerp, mean, ratio, smoothStep, sum, wrapAngle } from "@ai4anim/math";
import { fraction, type Ground } from "./figure.js";
import { WALK_DUTY } from "./footfalls.js";
import { dutyOf, type Gait } from "./gait.js";

/** A gait with its phases lined up with the others'. */
export interface AlignedGait extends Gait {
  /** Its own phase is the shared one plus this. */
  readonly shift: number;
  /** In shared phase, the middle of each leg's stance. They may lie outside 0 to 1, so that gaits blend the short way. */
  readonly middles: readonly number[];
  /** Strides per second of the gait below it as they change, so that going faster never slows the steps. */
  readonly leastRate: number;
}

/** How a gait is played at a speed that is not its own. */
export interface Pace {
  /** Strides per second. */
  readonly rate: number;
  /** The share of its movement that is kept. */
  readonly vigour: number;
  /** For each leg. */
  readonly duties: readonly number[];
}

/** One gait gives way to the next over this factor in speed, to either side of where they change. */
const CHANGE_OVER = 1.12;
const MOST_HURRIED = 1.75;
/** A slowed walk or run keeps at least this share of its tempo, and takes shorter steps. */
const [SLOWEST_WALK, SLOWEST_RUN] = [0.75, 0.88];
/** Above its own speed, a gait's tempo grows as this power of the speed. */
const HASTE = 0.65;
/** The share that a loop of a turn gets. Its body is curled already, and is bent further like any other. */
const MOST_SPIN = 0.35;
const [CREEP_DUTY, LEAST_WALK_DUTY] = [0.7, 0.45];
/** A planted foot goes at most this many times as far as in its gait. */
const LONGEST_STRIDE = 1.08;
/** In seconds. A shorter footfall could fall between frames. */
const SHORTEST_STANCE = 0.115;

/** Where a gait gives way to a faster one. A walk looks wrong sooner when hurried than a run does when slowed. */
function changeSpeed(slower: number, faster: number): number {
  return Math.min(Math.sqrt(slower * faster), MOST_HURRIED * slower);
}

/** Shifts each gait so that its feet fall as nearly as can be with those of the first. */
export function alignGaits(gaits: readonly Gait[]): AlignedGait[] {
  const base = gaits[0].footfalls.map(({ middle }) => middle);
  return gaits.map((gait) => {
    const lags = gait.footfalls.map(({ middle }, leg) => 2 * Math.PI * (middle - base[leg]));
    const shift = Math.atan2(sum(lags.map(Math.sin)), sum(lags.map(Math.cos)));
    const middles = lags.map((lag, leg) => base[leg] + wrapAngle(lag - shift) / (2 * Math.PI));
    const below = gaits.findLast(({ way, speed }) => way === gait.way && speed < gait.speed);
    const leastRate = below ? (changeSpeed(below.speed, gait.speed) / below.speed) ** HASTE / below.period : 0;
    return { ...gait, leastRate, shift: fraction(shift / (2 * Math.PI)), middles };
  });
}

/** Each gait's weight for a velocity in the body's space, and a speed of the feet that comes of turning. */
export function weighGaits(gaits: readonly Gait[], velocity: Ground, turning: number): number[] {
  const speed = Math.hypot(...velocity);
  const side = turning > 0 ? "left" : "right";
  const spin = gaits.some(({ way }) => way === side)
    ? MOST_SPIN * smoothStep(ratio(Math.abs(turning) / (speed + 1e-9), 1.5, 4))
    : 0;
  const ways = [...new Set(gaits.flatMap(({ way }) => (typeof way === "number" ? way : [])))];
  const bearing = Math.atan2(...velocity) / (Math.PI / 4);
  const gapTo = (way: number, sign: number): number => 8 * fraction((sign * (way - bearing)) / 8);
  const [ahead, behind] = [1, -1].map((sign) => ways.reduce((a, b) => (gapTo(b, sign) < gapTo(a, sign) ? b : a)));
  const between = gapTo(behind, -1) / (gapTo(behind, -1) + gapTo(ahead, 1) || 1);
  const toAhead = (1 - Math.cos(Math.PI * between)) / 2;
  return gaits.map((gait) => {
    const own = Number(gait.way === ahead) * toAhead + Number(gait.way === behind) * (1 - toAhead);
    const speeds = gaits.filter(({ way }) => way === gait.way).map((other) => other.speed);
    const isBeyond = (a: number, b: number): number =>
      smoothStep(ratio(speed / changeSpeed(a, b), 1 / CHANGE_OVER, CHANGE_OVER));
    const slower = Math.max(0, ...speeds.filter((other) => other < gait.speed));
    const faster = Math.min(...speeds.filter((other) => other > gait.speed));
    const bySpeed =
      (slower > 0 ? isBeyond(slower, gait.speed) : 1) - (Number.isFinite(faster) ? isBeyond(gait.speed, faster) : 0);
    return bySpeed * (gait.way === side ? spin : own * (1 - spin));
  });
}

/** Below its own speed a gait mostly shortens its stride, and above it mostly quickens. */
export function paceOf(gait: AlignedGait, speed: number): Pace {
  const factor = speed / gait.speed;
  const slowest = Math.max(gait.isRun ? SLOWEST_RUN : SLOWEST_WALK, gait.leastRate * gait.period);
  const tempo = Math.max(slowest, factor ** (factor < 1 ? 0.4 : HASTE));
  const rate = tempo / gait.period;
  const own = dutyOf(gait);
  const wanted = gait.isRun
    ? clamp(own * factor ** -0.35, 0, CREEP_DUTY)
    : lerp(Math.max(own, CREEP_DUTY), clamp(own, WALK_DUTY, CREEP_DUTY), clamp(factor));
  // Legs keep half of what they differ by.
  const least = gait.isRun ? Math.min(0.45, SHORTEST_STANCE * rate) : WALK_DUTY - 0.03;
  const duties = gait.footfalls.map(({ duty }) => {
    const usual = clamp(wanted + (duty - own) / 2, least, 0.78);
    // With other legs to bear the body, one that strides short lifts early, and the body need not sink for it.
    const hasHelp = !gait.isRun && gait.footfalls.length > 2;
    return hasHelp ? clamp((LONGEST_STRIDE * duty * tempo) / factor, LEAST_WALK_DUTY, usual) : usual;
  });
  return { rate, vigour: Math.min(1, factor / tempo) ** 0.7, duties };
}

/** How far a foot travels under the body in a gait, at a speed. */
export function stanceLength(gait: AlignedGait, speed: number): number {
  const { rate, duties } = paceOf(gait, speed);
  return (speed * mean(duties)) / rate;
}

/** How the legs keep time in a mix of gaits at a speed. */
export function mixBeat(gaits: readonly AlignedGait[], weights: readonly number[], speed: number): Beat {
  const paces = gaits.map((gait) => paceOf(gait, speed));
  const mix = (value: (gait: number) => number): number => sum(weights.map((weight, i) => weight * value(i)));
  return {
    speed,
    rate: mix((i) => paces[i].rate),
    duties: gaits[0].middles.map((_, leg) => mix((i) => paces[i].duties[leg])),
    middles: gaits[0].middles.map((_, leg) => mix((i) => gaits[i].middles[leg])),
  };
}
