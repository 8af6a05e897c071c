import { type Anatomy, indices, mean, quantile } from "@ai4anim/math";
import type { Motion } from "../motion.js";

/** What {@link findContacts} needs of an anatomy. */
export interface Footed extends Pick<Anatomy, "legLength"> {
  readonly legs: readonly { readonly soles: readonly number[] }[];
}

/** In leg lengths above its height at rest, beyond which a sole cannot bear weight. */
const CLEARANCE = 0.06;
/** A planted sole is slower over the ground than this many leg lengths a second... */
const STILL = 0.35;
/** ...plus this share of the body's speed, since a runner's foot is never quite still... */
const OF_BODY_SPEED = 0.12;
/** ...plus this share of the ground's in a clip that stays on the spot, where feet are animated by eye. */
const OF_GROUND_SPEED = 0.6;

/**
 * Which soles are planted: 1 or 0 for each [frame][sole], with the soles of all legs in their order. A planted sole is
 * about as low as at rest, and nearly still on the ground, which in a loop that stays on the spot moves backwards. The
 * clip's floor must be at y = 0. Its size, unit and `scale` make no difference.
 */
export function findContacts(motion: Motion, { legs, legLength }: Footed): Uint8Array {
  const { frameCount, framerate, positions, hierarchy, skeleton } = motion;
  const soles = legs.flatMap((leg) => leg.soles);
  const frames = indices(frameCount);
  const at = (frame: number, joint: number, axis: number): number =>
    positions[3 * (frame * hierarchy.count + joint) + axis];
  const clearance = (frame: number, joint: number): number =>
    at(frame, joint, 1) - skeleton.rest.positions[3 * joint + 1];
  const isLow = (frame: number, joint: number): boolean => clearance(frame, joint) < CLEARANCE * legLength;
  /** From the frame before, or at the first frame to the next. */
  const velocity = (frame: number, joint: number, axis: number): number => {
    const to = Math.min(Math.max(frame, 1), frameCount - 1);
    return (at(to, joint, axis) - at(Math.max(to - 1, 0), joint, axis)) * framerate;
  };
  const bodySpeeds = frames.map((frame) => Math.hypot(velocity(frame, 0, 0), velocity(frame, 0, 2)));

  const lowMoves = frames.flatMap((frame) =>
    soles.filter((sole) => frame > 0 && isLow(frame, sole) && isLow(frame - 1, sole)).map((sole) => [frame, sole]),
  );
  const drift = [0, 2].map((axis) => {
    const speeds = lowMoves.map(([frame, sole]) => velocity(frame, sole, axis));
    return quantile(speeds, 0.5) || 0;
  });
  const [groundX, groundZ] = Math.hypot(...drift) > mean(bodySpeeds) ? drift : [0, 0];
  const allowed = STILL * legLength + OF_GROUND_SPEED * Math.hypot(groundX, groundZ);

  const contacts = new Uint8Array(frameCount * soles.length);
  for (const frame of frames) {
    for (const [i, sole] of soles.entries()) {
      const slip = (to: number): number => Math.hypot(velocity(to, sole, 0) - groundX, velocity(to, sole, 2) - groundZ);
      const isStill = Math.min(slip(frame), slip(frame + 1)) < allowed + OF_BODY_SPEED * bodySpeeds[frame];
      contacts[frame * soles.length + i] = Number(isStill && isLow(frame, sole));
    }
  }
  return contacts;
}
