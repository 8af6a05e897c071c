import type { Controller } from "@ai4anim/controller";
import { indices, Random } from "@ai4anim/math";
import type { ScriptSegment } from "../control-script.js";

/** In seconds. By the end of a stand this long, a character should have come to rest. */
export const REST_SECONDS = 2.4;

/** A person's, in m/s. */
const [WALK, RUN] = [1.3, 3];

export function towards(yaw: number, speed = 1): [number, number] {
  return [speed * Math.sin(yaw), speed * Math.cos(yaw)];
}

/**
 * Commands as a player gives them, at human size, in rounds of about 25 s: keys that are held briefly, a tap, a stick that
 * is swept round, moving while aiming, and a turn on the spot. Each of those ends in a stand.
 */
export function playerCommands(rounds: number, seed = 1): ScriptSegment[] {
  const random = new Random(seed);
  const key = (): number => (random.integer(8) * Math.PI) / 4;
  const held = (least: number, most: number): number => Math.round(10 * random.uniform(least, most)) / 10;
  const rest = (facing?: [number, number]): ScriptSegment => ({
    seconds: REST_SECONDS,
    velocity: [0, 0],
    ...(facing && { facing }),
  });
  return indices(rounds).flatMap((round) => {
    const [pace, aim, start, sweep] = [round % 2 ? RUN : WALK, key(), key(), random.uniform(-0.18, 0.18)];
    const turn = (random.boolean() ? 1 : -1) * random.uniform(1.2, 3);
    return [
      ...indices(4).map(() => ({ seconds: held(0.3, 1.5), velocity: towards(key(), pace) })),
      rest(),
      { seconds: held(0.2, 0.4), velocity: towards(key(), WALK) },
      rest(),
      ...indices(25).map((i) => ({ seconds: 0.1, velocity: towards(start + i * sweep, 0.3 + (i * pace) / 25) })),
      ...[0.5, -0.5, random.uniform(-1, 1)].map((bearing) => ({
        seconds: held(1, 2),
        velocity: towards(aim + Math.PI * bearing, random.uniform(0.6, 1.3)),
        facing: towards(aim),
      })),
      rest(towards(aim)),
      rest(towards(aim + turn)),
    ];
  });
}

/** The time at which each stand of some commands is about to end. */
export function restTimes(segments: readonly ScriptSegment[]): number[] {
  let end = 0;
  return segments.flatMap(({ seconds, velocity }) => {
    end += seconds;
    return seconds >= REST_SECONDS && Math.hypot(...velocity) === 0 ? [end - 0.05] : [];
  });
}

export function canStrafe({ tuning }: Controller): boolean {
  return tuning.mostSlip >= Math.PI;
}

/** Commands for a person, at a creature's own speeds, and without those that ask it to strafe if it cannot. */
export function pacedFor<Segment extends ScriptSegment>(
  controller: Controller,
  segments: readonly Segment[],
): Segment[] {
  const { creature } = controller;
  if (!creature) return [...segments];
  const strafes = ({ velocity: [x, z], facing }: Segment): boolean =>
    facing !== undefined && x * facing[1] !== z * facing[0];
  return segments
    .filter((segment) => canStrafe(controller) || !strafes(segment))
    .map((segment) => {
      const [x, z] = segment.velocity;
      const factor = Math.hypot(x, z) < (WALK + RUN) / 2 ? creature.walkSpeed / WALK : creature.runSpeed / RUN;
      return { ...segment, velocity: [factor * x, factor * z] };
    });
}
