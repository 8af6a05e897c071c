import type { Motion } from "@ai4anim/animation";
import { type Beat, clamp, indices, lerp, Random, wrapAngle } from "@ai4anim/math";
import { type Abilities, type Agility, planCourse } from "./course.js";
import { type Figure, footRadius } from "./figure.js";
import { canStrafe, dutyOf, type Gait, reversed } from "./gait.js";
import { alignGaits, mixBeat, weighGaits } from "./gait-mix.js";
import { perform } from "./perform.js";
import type { Manner } from "./repertoire.js";
import { planSteps } from "./steps.js";

/** Seconds in each take that is made. */
const TAKE_SECONDS = 30;
/** How much faster than its clip the fastest gait may go, if it is a run, and if it is a walk. */
const [FASTEST_RUN, FASTEST_WALK] = [1.25, 1.7];
/** In leg lengths a second: a person's top speeds where no clip shows them. */
const [SIDESTEP_SPEED, BACKWARD_SPEED] = [1.15, 1.7];
/** The angle between travel and heading that a body which cannot strafe still allows. */
const SLIGHT_SLIP = 0.12;

/** The factor in speed from one beat to the next. */
const BEAT_SPACING = 1.12;

/** A person's, as a controller has it by default. */
const PERSON: Agility = {
  moveHalfLife: 0.175,
  turnHalfLife: 0.165,
  spotTurnRate: 2.3,
  turnRadius: 0.2,
  mostSlip: Math.PI,
  stepSeconds: 0.32,
};

/** How nimble a creature is: one with a slow stride or a long body turns more slowly. */
export function agilityOf({ gaits }: Manner, figure: Figure): Agility {
  const [walk] = gaits;
  const stepSeconds = clamp((1 - Math.max(0.55, dutyOf(walk))) * walk.period, 0.15, 0.6);
  const radius = footRadius(figure) / figure.anatomy.legLength;
  return {
    moveHalfLife: clamp(0.55 * stepSeconds, 0.175, 0.25),
    turnHalfLife: clamp(0.6 * stepSeconds, 0.2, 0.26),
    spotTurnRate: clamp(0.5 / (stepSeconds * Math.max(0.8, radius * 1.5)), 1.35, 2),
    turnRadius: 1.6 + radius,
    mostSlip: canStrafe(gaits) ? Math.PI : SLIGHT_SLIP,
    stepSeconds,
  };
}

/** How the legs keep time in the takes that are made of a style, from a creep straight ahead to the top speed. */
export function beatsOf({ gaits: own }: Manner): Beat[] {
  const gaits = alignGaits(own);
  const [slowest, top] = [0.3 * own[0].speed, fastest(own.filter(({ way }) => way === 0))];
  const count = Math.ceil(Math.log(top / slowest) / Math.log(BEAT_SPACING));
  return indices(count + 1).map((i) => {
    const speed = slowest * (top / slowest) ** (i / count);
    return mixBeat(gaits, weighGaits(gaits, [0, speed], 0), speed);
  });
}

function fastest(gaits: readonly Gait[]): number {
  return Math.max(0, ...gaits.map((gait) => gait.speed * (gait.isRun ? FASTEST_RUN : FASTEST_WALK)));
}

/**
 * Takes in which a figure travels in one style as a player would steer it, made from the style's loops. A person also
 * goes sideways and backwards, whether or not a loop does. Without an `agility` the figure is a person.
 */
export function makeTravellingTakes(manner: Manner, figure: Figure, seconds: number, agility?: Agility): Motion[] {
  const { legLength } = figure.anatomy;
  const own = manner.gaits;
  const lacksBackward = !agility && !own.some(({ way }) => way === 4);
  const gaits = alignGaits(lacksBackward ? [...own, reversed(own[0])] : own);
  const ahead = fastest(own.filter(({ way }) => way === 0));
  const usual = [
    ahead,
    ...[1.5 * SIDESTEP_SPEED, SIDESTEP_SPEED, 1.3, BACKWARD_SPEED].map((speed) => speed * legLength),
  ];
  const tops = indices(5).map((eighth) => {
    const shown = fastest(own.filter(({ way }) => way === eighth || way === 8 - eighth));
    return shown || Math.min(usual[eighth], ahead);
  });
  const abilities: Abilities = {
    ...(agility ?? PERSON),
    legLength,
    speeds: own.filter(({ way }) => way === 0).map(({ speed }) => speed),
    topSpeed: (bearing) => {
      const at = Math.min(3.999, Math.max(0, Math.abs(wrapAngle(bearing)) - SLIGHT_SLIP) / (Math.PI / 4));
      return 1 / lerp(1 / tops[Math.floor(at)], 1 / tops[Math.floor(at) + 1], at % 1);
    },
  };
  return indices(Math.ceil(seconds / TAKE_SECONDS)).map((take) => {
    const random = new Random(take);
    const course = planCourse(abilities, TAKE_SECONDS, random);
    const moments = planSteps(course, gaits, manner.idle, figure, random);
    return perform(`${manner.style} ${take + 1}`, course, moments, { gaits, idle: manner.idle }, figure);
  });
}
