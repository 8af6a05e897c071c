import { best } from "@ai4anim/animation/internal";
import { clamp, indices, lerp, mean, type Pose, quantile, smoothStep, sum } from "@ai4anim/math";
import { clearanceOf, type Figure, footRadius, type Ground, groundOf, toeOf, velocityAt } from "./figure.js";
import { PHASES } from "./strides.js";
import type { TakeName } from "./take-names.js";

/** How one leg steps in a gait. Phases are shares of the stride. */
export interface Footfall {
  /** The middle of its time on the ground, and how long that is. */
  readonly middle: number;
  readonly duty: number;
  /** Where the toe is then. */
  readonly home: Ground;
  /** Through the swing: the share of the way that is covered, the height, and the offset to the left of a straight way. */
  readonly progress: readonly number[];
  readonly lift: readonly number[];
  readonly aside: readonly number[];
}

/** What the feet of a loop on the spot say of its travel. Only a turn on the spot has a rate of turning. */
export interface Travel {
  readonly velocity: Ground;
  readonly turnRate: number;
  /** Whether its feet are down only briefly. */
  readonly isRun: boolean;
  readonly footfalls: readonly Footfall[];
}

type Movement = Pick<Travel, "velocity" | "turnRate">;

interface Track {
  readonly places: readonly Ground[];
  readonly velocities: readonly Ground[];
  /** Above the foot's own lowest point. */
  readonly heights: readonly number[];
  readonly highest: number;
}

/** A foot that an animator only dabbed on the ground bears the body for at least this share of a stride. */
const LEAST_DUTY = 0.18;
/** In leg lengths: the least height of a step, and how near to the floor each foot must come. */
const [LEAST_LIFT, HIGHEST_FOOTFALL] = [0.07, 0.22];
/** How well lifted feet must go forward and low ones back, as a correlation. */
const LEAST_ORDER = 0.3;
/** A planted foot may go this many times as far as it does in its loop. */
const LONGEST_STANCE = 1.05;
/** The duty of a brisk walk, and that below which a gait is a run. */
export const WALK_DUTY = 0.57;
const RUN_DUTY = 0.47;
const SWING_POINTS = 17;

/** Reads a closed loop's travel from its feet, or says why it is no gait. Where they leave the way in doubt, its name decides. */
export function readFootfalls(poses: readonly Pose[], period: number, figure: Figure, name: TakeName): Travel | string {
  const { legs, legLength } = figure.anatomy;
  const clearances = legs.map((leg) => poses.map((pose) => clearanceOf(pose, leg, figure.skeleton.rest)));
  if (clearances.some((heights) => Math.min(...heights) > HIGHEST_FOOTFALL * legLength))
    return "not all its feet touch the ground";
  const tracks = legs.map((leg, i): Track => {
    const places = poses.map((pose) => groundOf(pose, toeOf(leg)));
    const heights = clearances[i].map((height) => height - Math.min(...clearances[i]));
    const velocities = places.map((_, phase): Ground => {
      const [before, after] = [places[(phase + PHASES - 1) % PHASES], places[(phase + 1) % PHASES]];
      return [((after[0] - before[0]) * PHASES) / (2 * period), ((after[1] - before[1]) * PHASES) / (2 * period)];
    });
    return { places, velocities, heights, highest: Math.max(...heights, 1e-3 * legLength) };
  });

  const guess = fitGround(tracks, figure, ({ heights, highest }, phase) => (1 - heights[phase] / highest) ** 4);
  const isOrderly =
    mean(tracks.map((track) => -correlation(track.heights, backwardSpeeds(track, guess)))) > LEAST_ORDER;
  const backwards = tracks.map((track) => backwardSpeeds(track, isOrderly ? guess : { velocity: [0, 1], turnRate: 0 }));
  const reaches = backwards.map((speeds) => (sum(speeds.map(Math.abs)) * period) / (2 * PHASES));
  const steps = (leg: number): boolean => reaches[leg] > 0.05 * legLength && tracks[leg].highest > 0.005 * legLength;
  if (!((isOrderly || name.isAhead) && mean(indices(legs.length).map((leg) => Number(steps(leg)))) > 0.7))
    return "its feet do not carry it anywhere";

  const ranges = tracks.map(({ places }) =>
    Math.max(...places.flatMap((a) => places.map((b) => Math.hypot(a[0] - b[0], a[1] - b[1])))),
  );
  if (sum(reaches) > 1.5 * sum(ranges)) return "its steps are not regular";

  const stances = tracks.map((track, leg) => findStance(track, backwards[leg], legLength));
  const fit = fitGround(tracks, figure, (track, phase) => Number(stances[tracks.indexOf(track)].includes(phase)));
  // A mean is pulled down by the ends of each stance, where an animator eases the foot.
  const ratios = tracks.flatMap((track, leg) => {
    const speeds = backwardSpeeds(track, fit);
    const expected = Math.hypot(...velocityAt(track.places[0], fit.velocity, fit.turnRate));
    return stances[leg].map((phase) => speeds[phase] / expected);
  });
  // The share of a stride for which each foot can stay down at the fitted speed. For more, the body would have to sink.
  const longest = tracks.map(({ places }, leg) => {
    const speed = Math.hypot(...velocityAt(places[0], fit.velocity, fit.turnRate));
    return (LONGEST_STANCE * ranges[leg]) / (speed * period);
  });
  const duty = mean(stances.map(({ length }) => length)) / PHASES;
  const isRun = name.isRun ?? duty < RUN_DUTY;
  // A run makes up for short steps in the air, and a walk cannot.
  const fastest = isRun ? Number.POSITIVE_INFINITY : mean(longest) / Math.max(duty, WALK_DUTY);
  const factor = clamp(Math.min(quantile(ratios, 0.6), fastest), 0.75, 1.4);
  const travel = { velocity: fit.velocity.map((value) => factor * value) as Ground, turnRate: factor * fit.turnRate };
  return {
    ...travel,
    isRun,
    footfalls: tracks.map((track, leg) =>
      footfallOf(track, shortened(stances[leg], longest[leg] / factor), travel, period, legLength),
    ),
  };
}

/** The middle of a stance, which lasts for at most this share of the stride. */
function shortened(stance: readonly number[], duty: number): number[] {
  const kept = Math.max(duty, LEAST_DUTY) * PHASES;
  const cut = Math.max(0, Math.round((stance.length - kept) / 2));
  return stance.slice(cut, stance.length - cut);
}

/** The travel, and any marked turn, that best explain the weighted velocities of the feet. */
function fitGround(
  tracks: readonly Track[],
  figure: Figure,
  weightOf: (track: Track, phase: number) => number,
): Movement {
  const samples = tracks.flatMap((track) =>
    track.places.map((place, phase) => ({ place, velocity: track.velocities[phase], weight: weightOf(track, phase) })),
  );
  const average = (value: (place: Ground, velocity: Ground) => number): number =>
    sum(samples.map(({ place, velocity, weight }) => weight * value(place, velocity))) /
    sum(samples.map(({ weight }) => weight));
  const velocity: Ground = [-average((_, [x]) => x), -average((_, [, z]) => z)];
  const turnRate =
    -average(([x, z], moving) => z * (moving[0] + velocity[0]) - x * (moving[1] + velocity[1])) /
    average(([x, z]) => x * x + z * z);
  const isTurn = Math.abs(turnRate) * footRadius(figure) > 0.5 * Math.hypot(...velocity);
  return { velocity, turnRate: isTurn ? turnRate : 0 };
}

/** How fast a foot moves the way that the ground does. */
function backwardSpeeds({ places, velocities }: Track, { velocity, turnRate }: Movement): number[] {
  return velocities.map(([x, z], phase) => {
    const ahead = velocityAt(places[phase], velocity, turnRate);
    return -(x * ahead[0] + z * ahead[1]) / (Math.hypot(...ahead) || 1);
  });
}

function correlation(a: readonly number[], b: readonly number[]): number {
  const [x, y] = [a, b].map((values) => values.map((value) => value - mean(values)));
  return sum(x.map((value, i) => value * y[i])) / (Math.hypot(...x) * Math.hypot(...y) || 1);
}

/** The unbroken run of phases in which a foot is most clearly low and on its way back. */
function findStance({ heights, highest }: Track, backward: readonly number[], legLength: number): number[] {
  const fastest = Math.max(quantile(backward, 0.85), 1e-9);
  const low = Math.max(0.2 * highest, 0.055 * legLength);
  const scores = heights.map((height, phase) =>
    clamp(Math.min((6 * backward[phase]) / fastest + 0.3 - Math.min(0.8, height / low), 1.6 - height / low), -1, 1),
  );
  const shortest = Math.round(LEAST_DUTY * PHASES);
  const runs = indices(PHASES).flatMap((start) =>
    indices(Math.round(0.8 * PHASES) - shortest).map((more) =>
      indices(shortest + more).map((i) => (start + i) % PHASES),
    ),
  );
  return best(runs, (run) => sum(run.map((phase) => scores[phase]))) ?? [];
}

function footfallOf(
  { places, heights }: Track,
  stance: readonly number[],
  { velocity, turnRate }: Movement,
  period: number,
  legLength: number,
): Footfall {
  const duty = stance.length / PHASES;
  const home = [0, 1].map((axis) => mean(stance.map((phase) => places[phase][axis]))) as Ground;
  const ahead = velocityAt(home, velocity, turnRate);
  const speed = Math.hypot(...ahead) || 1;
  const shares = indices(SWING_POINTS).map((i) => i / (SWING_POINTS - 1));
  const through = (values: readonly number[]): number[] =>
    shares.map((share) => {
      const at = stance[0] + stance.length - 0.5 + share * (PHASES - stance.length);
      return lerp(values[Math.floor(at) % PHASES], values[Math.ceil(at) % PHASES], at % 1);
    });
  const offLine = (values: readonly number[]): number[] =>
    values.map((value, i) => value - lerp(values[0], values[SWING_POINTS - 1], shares[i]));
  const way = through(places.map(([x, z]) => (x * ahead[0] + z * ahead[1]) / speed)).map(
    (along, i) => along + speed * shares[i] * (1 - duty) * period,
  );
  const arc = shares.map((share) => Math.sin(Math.PI * share));
  return {
    middle: (stance[0] + (stance.length - 1) / 2) / PHASES,
    duty,
    home,
    // Eased at both ends, so that the foot leaves and meets the ground at rest.
    progress: way.map((along, i) => {
      const own = clamp((along - way[0]) / (way[SWING_POINTS - 1] - way[0] || 1), 0, 1.05);
      return lerp(smoothStep(shares[i]), own, Math.min(1, 1.5 * arc[i]));
    }),
    lift: offLine(through(heights)).map((height, i) => Math.max(height, LEAST_LIFT * legLength * arc[i])),
    aside: offLine(through(places.map(([x]) => x))).map((x, i) => x * arc[i] * (ahead[1] / speed) ** 2),
  };
}
