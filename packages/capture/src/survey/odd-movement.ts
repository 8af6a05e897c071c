import type { FrameRange, Motion } from "@ai4anim/animation";
import { inRanges, rangesWhere, SIDES } from "@ai4anim/animation/internal";
import { between, flat, turnedByYaw, type Vec3, vec3 } from "@ai4anim/math";
import { createBipedSkeleton } from "@ai4anim/retarget";
import { isDown, rootsOf } from "./footing.js";

/** Seconds also left out on each side, in which the performer gets into and out of the movement. */
const MARGIN = 0.5;
/** Fewer seconds than this between two jumps, or two pushes, are a recovery and a run-up. */
const LONGEST_PAUSE = 4;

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

  const height = (frame: number, joint: number): number => local(frame, joint)[1];
  const lowerToes = (frame: number): number => Math.min(...SIDES.map((side) => height(frame, rig[`${side}Toes`])));
  const gestures = SIDES.flatMap((side) => {
    const [hand, shoulder] = [rig[`${side}Hand`], rig[`${side}UpperArm`]];
    const isRaised = (frame: number): boolean => height(frame, hand) > height(frame, rig.hips) + 0.25;
    // A swinging arm gets as high and as far, but does not stay there.
    return [
      ...lasting(0.3, (frame) => height(frame, hand) > height(frame, rig.neck) - 0.05),
      ...lasting(1.1, (frame) => isRaised(frame) && roots[frame].speed < 2),
      ...lasting(0.5, (frame) => isRaised(frame) && roots[frame].speed < 1.3),
      ...lasting(0.6, (frame) => vec3.length(flat(between(local(frame, shoulder), local(frame, hand)))) > 0.38),
    ];
  });

  // A frame counts as the first kind that it fits.
  const kinds = {
    "jumping or climbing": [
      ...lasting(0.15, (frame) => lowerToes(frame) > 0.3 || lowerToes(frame) < -0.15),
      ...lasting(0.2, (frame) => lowerToes(frame) > 0.12 && height(frame, rig.hips) > 1.1),
    ],
    // Runners dip as low in a sharp turn, but briefly and at speed.
    "crouching or sitting": [
      ...lasting(1.2, isLow),
      ...lasting(0.4, (frame) => isLow(frame) && roots[frame].speed < 0.6),
      ...lasting(1.5, (frame) => height(frame, rig.head) < 1.38 && height(frame, rig.hips) < 0.9),
    ],
    "skipping or hopping": hops,
    "walking on the spot, with the travel taken out": lasting(
      0.6,
      (frame) => roots[frame].speed < 0.2 && !hasFooting(frame),
    ),
    "carrying something": lasting(0.8, (frame) =>
      hands(frame).every(([, y, z]) => z > 0.22 && y > height(frame, rig.hips) - 0.05),
    ),
    gesturing: gestures,
  };
  const widen = (ranges: FrameRange[]): FrameRange[] => {
    const wide = rangesWhere(frameCount, inRanges(frameCount, ranges, MARGIN * framerate));
    const gaps = wide.slice(1).map(([first], i): FrameRange => [wide[i][1], first]);
    const pauses = gaps.filter(([first, last]) => last - first < LONGEST_PAUSE * framerate);
    return rangesWhere(frameCount, inRanges(frameCount, [...wide, ...pauses]));
  };
  return Object.fromEntries(Object.entries(kinds).map(([kind, ranges]) => [kind, widen(ranges)]));
}
