import { clamp, lerp, ratio, smoothStep, sum } from "@ai4anim/math";
import type { Waypoint } from "./course.js";
import { type Figure, type Ground, turnedGround, valueAt } from "./figure.js";
import type { Gait } from "./gait.js";
import { FOOT_GAP, type Moment, type Step } from "./steps.js";

/** Where a toe is, in the body's space. */
export interface Tread {
  readonly place: Ground;
  /** Of the foot, from the body's heading. */
  readonly yaw: number;
  /** Of the lowest sole. */
  readonly lift: number;
  /** How much of a full step the leg's joints should show: 0 on the ground, and less for a short step. */
  readonly stepping: number;
}

/** The shortest step still shows this share of a full one's lift and bend. */
const SMALLEST_STEP = 0.55;

/** Each foot in one frame: on its footprint, or on the way that its gaits take from one to the next. */
export function findTreads(
  frame: number,
  course: readonly Waypoint[],
  moments: readonly Moment[],
  gaits: readonly Gait[],
  { anatomy: { legLength } }: Figure,
): Tread[] {
  const { weights, legs } = moments[frame];
  const root = course[frame];
  const toBody = ([x, z]: Ground): Ground => turnedGround([x - root.place[0], z - root.place[1]], -root.yaw);
  const mix = (value: (gait: Gait) => number): number => sum(gaits.map((gait, i) => weights[i] * value(gait)));
  const fly = (leg: number, { from, to, start, end }: Step, swing: number): Tread => {
    const [a, b] = [toBody(from.place), toBody(to.place)];
    const full = mix((gait) => gait.speed * gait.period);
    const size = clamp(Math.sqrt(Math.hypot(b[0] - a[0], b[1] - a[1]) / full), SMALLEST_STEP, 1);
    const shape = (part: "progress" | "lift" | "aside"): number =>
      mix((gait) => valueAt(gait.footfalls[leg][part], swing));
    const progress = lerp(smoothStep(swing), shape("progress"), ratio(size, SMALLEST_STEP, 0.8));
    const homeAt = (at: number): Ground => {
      const [x, z] = turnedGround(moments[at].legs[leg].home, course[at].yaw);
      return toBody([course[at].place[0] + x, course[at].place[1] + z]);
    };
    // The foot follows the body round a bend, where a straight line would cut the corner.
    const [first, last, now] = [Math.max(0, start - 1), end, frame].map(homeAt);
    const share = ratio(frame, start - 1, end);
    const arc = Math.sin(Math.PI * swing);
    const [x, z] = [0, 1].map((i) => lerp(a[i], b[i], progress) + arc * (now[i] - lerp(first[i], last[i], share)));
    return {
      place: [x + size * shape("aside"), z],
      yaw: lerp(from.yaw, to.yaw, smoothStep(swing)) - root.yaw,
      lift: size * shape("lift"),
      stepping: size * arc,
    };
  };
  const treads = legs.map(({ print, step, swing }, leg) =>
    step ? fly(leg, step, swing) : { place: toBody(print.place), yaw: print.yaw - root.yaw, lift: 0, stepping: 0 },
  );
  // A foot in the air goes round its partner.
  return treads.map((tread, leg) => {
    const { home, swing } = legs[leg];
    const [other, side] = [treads[leg ^ 1].place, Math.sign(home[0])];
    const gap = Math.min(FOOT_GAP * legLength, 1.5 * Math.abs(home[0]));
    const nearness = Math.exp(-(((tread.place[1] - other[1]) / (0.4 * legLength)) ** 2));
    const push = Math.max(0, gap - side * (tread.place[0] - other[0])) * nearness * Math.sin(Math.PI * swing);
    return { ...tread, place: [tread.place[0] + side * push, tread.place[1]] };
  });
}
