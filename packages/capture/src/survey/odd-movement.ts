import type { FrameRange, Motion } from "@ai4anim/animation";
import { inRanges, rangesWhere, SIDES } from "@ai4anim/animation/internal";
import { between, turnedByYaw, type Vec3, vec3 } from "@ai4anim/math";
import { createBipedSkeleton } from "@ai4anim/retarget";
import { isDown, rootsOf } from "./footing.js";

/** Seconds also left out on each side, in which the performer gets into and out of the movement. */
const MARGIN = 0.5;

/**
 * Finds movement that a command cannot ask for, by kind. Left among walks, it would be blended into them.
 * The clip must be on the training skeleton, which the heights and distances here, in metres, refer to.
 */
export function findOddMovement(motion: Motion): Record<string, FrameRange[]> {
  const { frameCount, framerate } = motion;
  const { rig } = createBipedSkeleton();
  const legs = SIDES.map((side) => [rig[`${side}Foot`], rig[`${side}Toes`]]);
  const roots = rootsOf(motion, rig);
  const local = (frame: number, joint: number): Vec3 =>
    turnedByYaw(between(roots[frame].position, motion.positionAt(frame / framerate, joint)), -roots[frame].yaw);
  const hands = (frame: number): Vec3[] => SIDES.map((side) => local(frame, rig[`${side}Hand`]));
  const lasting = (seconds: number, holds: (frame: number) => boolean): FrameRange[] =>
    rangesWhere(frameCount, holds).filter(([first, last]) => last - first >= seconds * framerate);

  const isLow = (frame: number): boolean => local(frame, rig.hips)[1] < 0.78 || local(frame, rig.head)[1] < 1.15;

  const stances = legs
    .flatMap((soles, leg) => {
      const bearsWeight = (frame: number): boolean =>
        soles.some((joint) => isDown(motion, joint, frame, roots[frame].speed));
      return rangesWhere(frameCount, bearsWeight).map(([first, last]) => ({ leg, first, last }));
    })
    .sort((a, b) => a.first - b.first);
  const hasFooting = inRanges(
    frameCount,
    stances.filter(({ first, last }) => last - first > 0.2 * framerate).map(({ first, last }) => [first, last]),
  );
  const hops = stances.slice(1).flatMap((landing, i): FrameRange[] => {
    const takeOff = stances[i];
    const otherFootHelps = stances.some(
      ({ leg, first, last }) => leg !== landing.leg && first <= landing.first && last >= takeOff.last,
    );
    const distance = vec3.distance(roots[takeOff.last].position, roots[landing.first].position);
    const heightAt = (frame: number): number => Math.min(...legs[landing.leg].map((joint) => local(frame, joint)[1]));
    // A foot that only slipped has not left the ground.
    const rises = heightAt(Math.round((takeOff.last + landing.first) / 2)) > 0.05;
    // A longer gap is a running stride whose other footfall was missed.
    const isHop =
      takeOff.leg === landing.leg &&
      !otherFootHelps &&
      rises &&
      distance > 0.15 &&
      landing.first - takeOff.last < 0.42 * framerate;
    return isHop ? [[takeOff.first, landing.last]] : [];
  });

  const kinds = {
    // Runners dip as low in a sharp turn, but briefly and at speed.
    "crouching or sitting": [
      ...lasting(1.2, isLow),
      ...lasting(0.4, (frame) => isLow(frame) && roots[frame].speed < 0.6),
    ],
    "skipping or hopping": hops,
    "walking on the spot, with the travel taken out": lasting(
      0.6,
      (frame) => roots[frame].speed < 0.2 && !hasFooting(frame),
    ),
    "jumping or climbing": lasting(0.15, (frame) => SIDES.every((side) => local(frame, rig[`${side}Toes`])[1] > 0.3)),
    "carrying something": lasting(0.8, (frame) =>
      hands(frame).every(([, y, z]) => z > 0.22 && y > local(frame, rig.hips)[1] - 0.05),
    ),
    gesturing: lasting(0.3, (frame) => hands(frame).some(([, y]) => y > local(frame, rig.neck)[1] - 0.05)),
  };
  const widen = (ranges: FrameRange[]): FrameRange[] =>
    rangesWhere(frameCount, inRanges(frameCount, ranges, MARGIN * framerate));
  return Object.fromEntries(Object.entries(kinds).map(([kind, ranges]) => [kind, widen(ranges)]));
}
