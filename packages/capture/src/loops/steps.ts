import { best } from "@ai4anim/animation/internal";
import { clamp, indices, lerp, mean, type Random, ratio, smoothStep, sum, wrapAngle } from "@ai4anim/math";
import { FRAMERATE } from "../timing.js";
import type { Waypoint } from "./course.js";
import { type Figure, footRadius, fraction, type Ground, turnedGround, velocityAt } from "./figure.js";
import { type AlignedGait, mixBeat, paceOf, stanceLength, weighGaits } from "./gait-mix.js";
import type { Idle } from "./idle.js";

/** Where a toe is put down, and which way the body faces while it is there. */
export interface Footprint {
  readonly place: Ground;
  readonly yaw: number;
}

/** One foot's way through the air. Where it ends is known once it has landed. */
export interface Step {
  readonly from: Footprint;
  to: Footprint;
  /** Frames. */
  readonly start: number;
  end: number;
}

/** One leg in one frame. */
export interface LegState {
  /** 0 to 0.5 through its gait's stance, and on to 1 through the swing. */
  readonly phase: number;
  /** Where its toe belongs, in the body's space. */
  readonly home: Ground;
  /** Its last footprint, and if it is in the air, its step and how far through that it is. */
  readonly print: Footprint;
  readonly step?: Step;
  readonly swing: number;
}

/** The body in one frame. */
export interface Moment {
  /** For each gait. */
  readonly weights: readonly number[];
  readonly vigours: readonly number[];
  /** From 0 when standing to 1 when the gaits alone count. */
  readonly going: number;
  readonly phase: number;
  readonly legs: readonly LegState[];
}

type Tempo = Omit<Moment, "phase" | "legs"> & {
  readonly rate: number;
  readonly duties: readonly number[];
  readonly middles: readonly number[];
  readonly homes: readonly Ground[];
  /** How far a planted foot may trail. */
  readonly trail: number;
  readonly isStill: boolean;
};

/** In leg lengths and radians: a foot that is this near to where it belongs does not step. */
const [NEAR_ENOUGH, TURNED_ENOUGH] = [0.04, 0.2];
/** In leg lengths and radians: how far a planted foot may get to the side of where it belongs, and be turned from it. */
const [WIDEST_TRAIL, MOST_TWIST] = [0.2, 0.6];
/** In leg lengths: how close a pair of feet come when stepping sideways. */
export const FOOT_GAP = 0.16;
/** Per frame, the share of a change of gait that is made. */
const GAIT_CHANGE = 0.2;

/** Decides when and where each foot is put down along a course. Steps quicken when a planted foot is left behind. */
export function planSteps(
  course: readonly Waypoint[],
  gaits: readonly AlignedGait[],
  idle: Idle,
  figure: Figure,
  random: Random,
): Moment[] {
  const { legs, legLength } = figure.anatomy;
  const tempos = findTempos(course, gaits, idle, figure);
  const printAt = (leg: number, at: number): Footprint => {
    const frame = Math.min(course.length - 1, Math.round(at));
    const { place, yaw } = course[frame];
    const [x, z] = turnedGround(tempos[frame].homes[leg], yaw);
    return { place: [place[0] + x, place[1] + z], yaw };
  };
  /** From where a foot belongs to a footprint, in the body's space. */
  const offsetOf = (print: Footprint, home: Footprint): Ground =>
    turnedGround([print.place[0] - home.place[0], print.place[1] - home.place[1]], -home.yaw);
  const strainOf = (print: Footprint, leg: number, frame: number): number => {
    const home = printAt(leg, frame);
    const [x, z] = offsetOf(print, home);
    const sideways = x / (WIDEST_TRAIL * legLength * (legs.length > 2 ? 1.5 : 1));
    return Math.max(Math.hypot(sideways, z / tempos[frame].trail), Math.abs(print.yaw - home.yaw) / MOST_TWIST);
  };
  const landingOf = (leg: number, frame: number, hurry: number): Footprint => {
    const { duties, rate } = tempos[frame];
    let lead = (duties[leg] * FRAMERATE) / (2 * rate * hurry);
    while (lead > 1 && strainOf(printAt(leg, frame + lead), leg, frame) > 1) lead *= 0.85;
    return printAt(leg, frame + lead);
  };
  const countOf = (leg: number, phase: number, { duties, middles }: Tempo): number => {
    const strides = phase - middles[leg] + duties[leg] / 2;
    const [part, duty] = [fraction(strides), duties[leg]];
    return Math.floor(strides) + (part < duty ? part / duty : 1 + (part - duty) / (1 - duty)) / 2;
  };

  const feet = legs.map((_, leg) => ({
    print: printAt(leg, 0),
    count: 0,
    liftedAt: 0,
    step: undefined as Step | undefined,
  }));
  let [phase, hurry, isResting] = [0, 1, true];
  return tempos.map((tempo, frame) => {
    const { rate, duties, middles, homes } = tempo;
    if (isResting && !tempo.isStill) {
      // The leg on the side of the travel or the turn leads, so that the two do not cross.
      const { velocity, turnRate } = course[Math.min(course.length - 1, frame + 4)];
      const leading = ([x, z]: Ground): number =>
        Math.sign(x) * (velocity[0] / legLength + 0.3 * turnRate) + (0.3 * z) / legLength + random.uniform(0, 0.1);
      const leader = best(indices(legs.length), (leg) => leading(homes[leg])) ?? 0;
      phase = middles[leader] + duties[leader] / 2 - (2.5 * rate) / FRAMERATE;
      for (const [leg, foot] of feet.entries()) foot.count = Math.floor(countOf(leg, phase, tempo));
      isResting = false;
    }
    const trailing = feet.map(({ print, step }, leg) => {
      const strain = strainOf(print, leg, frame);
      return step || strain < strainOf(print, leg, Math.max(0, frame - 1)) ? 0 : strain;
    });
    hurry = lerp(hurry, clamp(1 + 4 * (Math.max(...trailing) - 0.95), 1, Math.max(1.3, 2.4 / rate)), 0.4);
    if (!isResting) phase += (rate * hurry) / FRAMERATE;

    for (const [leg, foot] of feet.entries()) {
      if (isResting) break;
      const count = Math.max(foot.count, countOf(leg, phase, tempo));
      const swing = 2 * fraction(count) - 1;
      if (foot.step && Math.floor(count) > Math.floor(foot.count)) {
        foot.print = Object.assign(foot.step, { end: frame, to: landingOf(leg, frame, hurry) }).to;
        foot.step = undefined;
      }
      if (!foot.step && swing >= 0 && swing < 0.4) {
        const landing = Math.min(course.length - 1, frame + Math.round(((1 - duties[leg]) * FRAMERATE) / rate));
        const to = tempo.isStill ? printAt(leg, frame) : landingOf(leg, landing, hurry);
        const isFar = Math.hypot(...offsetOf(foot.print, to)) > NEAR_ENOUGH * legLength;
        if (isFar || Math.abs(wrapAngle(to.yaw - foot.print.yaw)) > TURNED_ENOUGH) {
          foot.step = { from: foot.print, to, start: frame, end: landing };
          foot.liftedAt = Math.max(0, swing - (rate * hurry) / (FRAMERATE * (1 - duties[leg])));
        }
      }
      foot.count = count;
    }
    const isHome = (print: Footprint, leg: number): boolean =>
      Math.hypot(...offsetOf(print, printAt(leg, frame))) <= NEAR_ENOUGH * legLength &&
      Math.abs(print.yaw - course[frame].yaw) <= TURNED_ENOUGH;
    isResting ||= tempo.isStill && feet.every(({ print, step }, leg) => !step && isHome(print, leg));
    const states = feet.map(({ print, step, count, liftedAt }, leg) => {
      const swing = step ? ratio(2 * fraction(count) - 1, liftedAt, 1) : 0;
      const phase = step ? (1 + swing) / 2 : Math.min(0.5, fraction(count));
      return { phase, home: homes[leg], print, step, swing };
    });
    return { ...tempo, phase, legs: states };
  });
}

/** For each frame, what the gaits come to at its speed and turn. */
function findTempos(course: readonly Waypoint[], gaits: readonly AlignedGait[], idle: Idle, figure: Figure): Tempo[] {
  const { legs, legLength } = figure.anatomy;
  const radius = Math.max(footRadius(figure), 0.25 * legLength);
  const canStrafe = gaits.some(({ way }) => way === 2 || way === 6);
  let weights = weighGaits(gaits, [0, 0], 0);
  let going = 0;
  return course.map(({ velocity, turnRate }) => {
    const travel = Math.hypot(...velocity);
    const speed = Math.hypot(travel, turnRate * radius);
    const isStill = speed < 0.03 * legLength;
    const wanted = isStill
      ? weights
      : weighGaits(gaits, [velocity[0], velocity[1] + 0.03 * legLength], turnRate * radius);
    weights = weights.map((weight, i) => lerp(weight, wanted[i], GAIT_CHANGE));
    const mix = (value: (gait: AlignedGait) => number): number => sum(gaits.map((gait, i) => weights[i] * value(gait)));
    const { rate: own, duties, middles } = mixBeat(gaits, weights, Math.max(speed, 1e-6));
    const stepping = mix(
      (gait) => (typeof gait.way === "number" ? travel + 0.3 * (speed - travel) : speed) / gait.speed,
    );
    going = lerp(going, smoothStep(clamp(stepping / 0.5)), 0.25);
    const sideways = idle.homes.map((home) => Math.abs(velocityAt(home, velocity, turnRate)[0]));
    const width = canStrafe ? legLength : 2 * WIDEST_TRAIL * legLength * (legs.length > 2 ? 1.5 : 1);
    const urged = mean(duties) * Math.max(Math.max(...sideways) / width, Math.abs(turnRate) / (2 * MOST_TWIST));
    const rate = clamp(urged, own, Math.max(own, 2));
    const homes = legs.map((_, leg): Ground => {
      const [x, z] = [0, 1].map((axis) =>
        lerp(
          idle.homes[leg][axis],
          mix((gait) => gait.footfalls[leg].home[axis]),
          going,
        ),
      );
      // Feet that step sideways stand wide enough apart not to cross.
      const apart = canStrafe ? 0 : (FOOT_GAP * legLength + sideways[leg] / (2 * rate)) / (legs.length > 2 ? 3 : 2);
      return [Math.sign(idle.homes[leg][0]) * Math.max(Math.abs(x), apart), z];
    });
    return {
      weights,
      going,
      rate,
      duties,
      homes,
      isStill,
      vigours: gaits.map((gait) => paceOf(gait, Math.max(speed, 1e-6)).vigour),
      middles,
      trail: Math.max(0.3 * legLength, 0.6 * mix((gait) => stanceLength(gait, Math.max(speed, gait.speed)))),
    };
  });
}
