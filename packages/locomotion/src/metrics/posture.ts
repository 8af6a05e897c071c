import {
  between,
  DEGREE,
  flat,
  indices,
  mean,
  quantile,
  sum,
  turnedByYaw,
  type Vec3,
  v3,
  vec3,
  wrapAngle,
  yawOf,
} from "@ai4anim/math";
import { summarise } from "./footwork.js";
import { RATE, type Subject } from "./subject.js";

/** What a player sees at once and slide does not show. A figure is null where the motion has nothing to take it from. */
export interface Posture {
  /** In %: stops and turns on the spot that end as no person would stand. For capture: of the frames where all is still. */
  readonly badStances: number | null;
  /** In % of the frames: the bones of two legs are within 5 cm, from the knees down. */
  readonly legsInside: number | null;
  /** In cm: from ankle to ankle across the pelvis in sideways travel, the 95th percentile. */
  readonly sidestepWidth: number | null;
  /** In %: the share of the feet's turning on the spot that is done flat on the floor. */
  readonly swivel: number | null;
  /** In cm/s: the mean ground speed of the slowest sole, at 0.2 to 1.7 m/s, through all starts, stops and turns. */
  readonly playerSlide: number | null;
}

/** In metres and radians: what a sound stance keeps within. */
const STANCE = {
  narrowest: 0.11,
  widest: 0.5,
  longest: 0.25,
  highestSole: 0.03,
  mostFootTurn: 40 * DEGREE,
  furthestHips: 0.15,
};
/** In metres: the least gap between two legs' bones, and the clearance below which a foot is flat on the floor. */
const [LEAST_GAP, FLAT] = [0.05, 0.015];
/** In m/s: the hips' speeds between standing and a run, and the soles' speed when still. */
const [SLOWEST, FASTEST, STILL] = [0.2, 1.7, 0.03];
/** In radians per second. */
const LEAST_SPOT_TURN = 0.4;

function ankleOf(subject: Subject, frame: number, leg: number): Vec3 {
  return subject.position(frame, subject.walker.legs[leg].chain.at(-1) as number);
}

/** From the right ankle to the left, in the pelvis's space. */
function stanceOf(subject: Subject, frame: number): Vec3 {
  return turnedByYaw(between(ankleOf(subject, frame, 1), ankleOf(subject, frame, 0)), -subject.pelvisYaw(frame));
}

function footYaw(subject: Subject, frame: number, { soles }: { soles: readonly number[] }): number | undefined {
  return soles.length > 1
    ? yawOf(between(subject.position(frame, soles[0]), subject.position(frame, soles[1])))
    : undefined;
}

/** Why a person would not come to rest like this, if they would not. */
export function stanceFault(subject: Subject, frame: number): string | undefined {
  const [across, , along] = stanceOf(subject, frame);
  const middle = vec3.lerp(v3(), ankleOf(subject, frame, 0), ankleOf(subject, frame, 1), 0.5);
  const pelvisYaw = subject.pelvisYaw(frame);
  const turns = subject.walker.legs.map((leg) =>
    Math.abs(wrapAngle((footYaw(subject, frame, leg) ?? pelvisYaw) - pelvisYaw)),
  );
  if (across < STANCE.narrowest) return "the feet are crossed or touch";
  if (across > STANCE.widest || Math.abs(along) > STANCE.longest) return "it is in mid-stride";
  if (subject.soles.some((sole) => subject.clearance(frame, sole) > STANCE.highestSole)) return "a foot is not flat";
  if (Math.max(...turns) > STANCE.mostFootTurn) return "a foot points away";
  const off = vec3.length(flat(between(middle, subject.position(frame, subject.hips))));
  return off > STANCE.furthestHips ? "the hips are not over the feet" : undefined;
}

function distanceToBone(point: Vec3, [from, to]: readonly Vec3[]): number {
  const bone = between(from, to);
  const along = Math.max(0, Math.min(1, vec3.dot(between(from, point), bone) / (vec3.squaredLength(bone) || 1)));
  return vec3.distance(point, vec3.scaleAndAdd(bone, from, bone, along));
}

function areLegsInside(subject: Subject, frame: number): boolean {
  const [left, right] = subject.walker.legs.map(({ chain, soles }) => {
    const points = [...new Set([...chain.slice(1), ...soles])].map((joint) => subject.position(frame, joint));
    return points.slice(1).map((point, i) => [points[i], point]);
  });
  return left.some(([from, to]) =>
    indices(9).some((i) =>
      right.some((bone) => distanceToBone(vec3.lerp(v3(), from, to, i / 8) as Vec3, bone) < LEAST_GAP),
    ),
  );
}

/** `restsOf` gives the frames at which a subject has come to rest. Stances and sidesteps are judged only on legs like a person's. */
export function measurePosture(
  subjects: readonly Subject[],
  restsOf: (subject: Subject) => readonly number[] = stillFrames,
): Posture {
  const [faults, insides, widths, turns, flatTurns, slides]: number[][] = indices(6).map(() => []);
  for (const subject of subjects) {
    const { legs } = subject.walker;
    const isBiped = legs.length === 2 && legs[0].chain.length === 3;
    if (isBiped) for (const frame of restsOf(subject)) faults.push(Number(stanceFault(subject, frame) !== undefined));
    for (let frame = 1; frame < subject.motion.frameCount; frame++) {
      const time = frame / RATE;
      const velocity = subject.velocity(time);
      const speed = vec3.length(velocity);
      if (isBiped) insides.push(Number(areLegsInside(subject, frame)));
      if (speed > FASTEST) continue;
      if (speed > SLOWEST) {
        slides.push(Math.min(...subject.soles.map((sole) => subject.groundSpeed(frame, sole))));
        const chest = subject.facing(time, 0.25, subject.walker.root.across.slice(-1));
        if (isBiped && Math.abs(Math.sin(vec3.angle(velocity, chest))) > 0.85)
          widths.push(Math.abs(stanceOf(subject, frame)[0]));
      } else if (vec3.angle(subject.facing(time - 0.25, 0), subject.facing(time + 0.25, 0)) > LEAST_SPOT_TURN / 2) {
        for (const leg of legs) {
          const turn = Math.abs(
            wrapAngle((footYaw(subject, frame, leg) ?? 0) - (footYaw(subject, frame - 1, leg) ?? 0)),
          );
          turns.push(turn);
          if (leg.soles.every((sole) => subject.clearance(frame, sole) < FLAT)) flatTurns.push(turn);
        }
      }
    }
  }
  return {
    badStances: summarise(faults, mean, 100),
    legsInside: summarise(insides, mean, 100),
    sidestepWidth: widths.length < RATE ? null : summarise(widths, (all) => quantile(all, 0.95), 100),
    swivel: sum(turns) > 0 ? summarise([sum(flatTurns) / sum(turns)], mean, 100) : null,
    playerSlide: summarise(slides, mean, 100),
  };
}

function stillFrames(subject: Subject): number[] {
  return indices(subject.motion.frameCount).filter(
    (frame) =>
      frame > 0 &&
      vec3.length(subject.velocity(frame / RATE, 1)) < STILL &&
      subject.soles.every((sole) => subject.groundSpeed(frame, sole) < STILL),
  );
}
