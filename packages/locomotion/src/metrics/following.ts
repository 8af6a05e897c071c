import { DEGREE, mean, v3, vec3 } from "@ai4anim/math";
import type { ScriptSegment } from "../control-script.js";
import { summarise } from "./footwork.js";
import { RATE, type Subject } from "./subject.js";

/** A figure is null where the motion has nothing to take it from. */
export interface Following {
  /** In m/s and degrees, once a command has been held for 1.5 s. For capture: how far a performer wavers from a steady course. */
  readonly velocityError: number | null;
  readonly facingError: number | null;
  /** Seconds to make 70% of a change of velocity. For capture: to reach 70% of a performer's speed, from a stand. */
  readonly response: number | null;
}

const SETTLING = 1.5;
/** In m/s: the least that counts as a change, and the most that counts as standing. */
const [LEAST_CHANGE, STANDING] = [0.5, 0.1];
const SHARE_LEFT = 0.3;

function timesIn(from: number, to: number): number[] {
  return Array.from({ length: Math.max(0, Math.floor((to - from) * RATE)) }, (_, frame) => from + frame / RATE);
}

function gather(velocityErrors: number[], facingErrors: number[], responses: number[]): Following {
  return {
    velocityError: summarise(velocityErrors),
    facingError: summarise(facingErrors, mean, 1 / DEGREE),
    response: summarise(responses),
  };
}

/** Each segment's velocity error in m/s. */
export function velocityErrors(subject: Subject, segments: readonly ScriptSegment[]): number[] {
  let end = 0;
  return segments.map(({ seconds, velocity: [x, z] }) => {
    end += seconds;
    return vec3.distance(subject.velocity(end - (seconds - SETTLING) / 2, seconds - SETTLING), [
      subject.scale * x,
      0,
      subject.scale * z,
    ]);
  });
}

/** Of motion that these segments made. Each must last more than 1.5 s. */
export function measureFollowing(subject: Subject, segments: readonly ScriptSegment[]): Following {
  const [facingErrors, responses]: number[][] = [[], []];
  let [start, before] = [0, v3()];
  for (const { seconds, velocity, facing = velocity } of segments) {
    const [wanted, end] = [v3(subject.scale * velocity[0], 0, subject.scale * velocity[1]), start + seconds];
    if (Math.hypot(...facing) > 0)
      facingErrors.push(
        mean(
          timesIn(start + SETTLING, end - 0.25).map((time) =>
            vec3.angle(subject.facing(time), [facing[0], 0, facing[1]]),
          ),
        ),
      );
    const change = vec3.distance(before, wanted);
    const hasAnswered = (time: number): boolean =>
      vec3.distance(subject.velocity(time, 0.25), wanted) < SHARE_LEFT * change;
    if (change >= LEAST_CHANGE) responses.push((timesIn(start, end).find(hasAnswered) ?? end) - start);
    [start, before] = [end, wanted];
  }
  return gather(velocityErrors(subject, segments), facingErrors, responses);
}

/** The like of `measureFollowing` for capture, where nobody knows the commands. */
export function measureSteadiness(subjects: readonly Subject[]): Following {
  const [wavers, turns, responses]: number[][] = [[], [], []];
  for (const subject of subjects) {
    const speed = (time: number): number => vec3.length(subject.velocity(time, 0.25));
    for (const time of timesIn(1, subject.motion.duration - 1)) {
      const course = subject.velocity(time, 2);
      const isSteady = vec3.distance(subject.velocity(time - 0.5, 1), subject.velocity(time + 0.5, 1)) < 0.2;
      if (!isSteady || vec3.length(course) < LEAST_CHANGE) continue;
      wavers.push(vec3.distance(subject.velocity(time, 1), course));
      turns.push(vec3.angle(subject.facing(time), subject.facing(time, 2)));
    }
    for (const time of timesIn(0, subject.motion.duration - 1.5)) {
      const later = timesIn(time + 1 / RATE, time + 1.5);
      if (speed(time) >= STANDING || later.some((at) => speed(at) < STANDING) || speed(time + 1.5) < LEAST_CHANGE)
        continue;
      responses.push((later.find((at) => speed(at) > (1 - SHARE_LEFT) * speed(time + 1.5)) ?? time + 1.5) - time);
    }
  }
  return gather(wavers, turns, responses);
}
