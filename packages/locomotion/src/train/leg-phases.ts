import { findContacts, type Motion } from "@ai4anim/animation";
import { rangesWhere } from "@ai4anim/animation/internal";
import { LIFT_OFF, STANDING } from "@ai4anim/controller/internal";
import { type Anatomy, clamp } from "@ai4anim/math";

/** In seconds. A shorter loss of contact is a wobble, and no step. */
const SHORTEST_SWING = 0.09;
/** In seconds. A foot moves a little at both ends of its contact, and playback holds a planted one, so that is left out. */
const MARGIN = 0.028;
/** In seconds: the longest that a phase takes to come to rest after a landing, and to go from rest to a lift. */
const SHIFTING = 0.4;
/** In seconds, for a swing that a clip cuts short and has no other to compare with. */
const USUAL_SWING = 0.4;

/** Each leg's phase in each frame, counting on through all its steps, so that it can be interpolated. */
export function findLegPhases(motion: Motion, anatomy: Anatomy): Float32Array[] {
  const { frameCount, framerate } = motion;
  const contacts = findContacts(motion, anatomy);
  const width = contacts.length / frameCount;
  let firstSole = 0;
  return anatomy.legs.map(({ soles }) => {
    const first = firstSole;
    firstSole += soles.length;
    const isLifted = (frame: number): boolean => soles.every((_, i) => !contacts[frame * width + first + i]);
    const swings = rangesWhere(frameCount, isLifted)
      .filter(([from, to]) => to + 1 - from >= SHORTEST_SWING * framerate || from === 0 || to === frameCount - 1)
      .map(([from, to], i, all) => {
        const [before, after] = [from - 1 - (all[i - 1]?.[1] ?? -1), (all[i + 1]?.[0] ?? frameCount) - to - 1];
        const margin = (stance: number): number => 0.5 + Math.min(MARGIN * framerate, stance / 5);
        return [from - margin(before), to + margin(after)];
      });
    return phasesOf(extendEnds(swings, frameCount, framerate), frameCount, SHIFTING * framerate);
  });
}

/** The frames at which the leg lands and lifts by turns, from a landing before the clip to one after it. */
function extendEnds(swings: number[][], frameCount: number, framerate: number): number[] {
  if (swings.length === 0) return [-1e6, 1e6, 2e6];
  const events = swings.flat();
  const [startsLifted, endsLifted] = [events[0] < 0, events[events.length - 1] > frameCount - 1];
  const inner = events.slice(startsLifted ? 1 : 0, endsLifted ? -1 : undefined);
  // What a clip cuts short is taken to last as long as the nearest whole one of its kind.
  const like = (span: number, usual: number, seen: number): number =>
    Math.max(seen + 0.5, Number.isFinite(span) ? span : usual);
  const [before, after] = [startsLifted, endsLifted].map(
    (isLifted) => (isLifted ? USUAL_SWING : 2 * SHIFTING) * framerate,
  );
  if (inner.length === 0) return [-2, -1, frameCount];
  const last = inner.length - 1;
  const start = inner[0] - like(inner[2] - inner[1], before, inner[0]);
  const end = inner[last] + like(inner[last - 1] - inner[last - 2], after, frameCount - inner[last]);
  // A long stand at either end goes on beyond the clip.
  const isLongStand = (span: number): boolean => span > 2 * SHIFTING * framerate;
  return [
    ...(startsLifted ? [start - 1, start] : [isLongStand(inner[0]) ? -1e6 : start]),
    ...inner,
    ...(endsLifted ? [end] : [isLongStand(frameCount - inner[last]) ? 1e6 : end, 2e6]),
  ];
}

function phasesOf(events: readonly number[], frameCount: number, shifting: number): Float32Array {
  const phases = new Float32Array(frameCount);
  for (let frame = 0, event = 0; frame < frameCount; frame++) {
    while (events[event + 1] <= frame) event++;
    const [from, to] = [events[event], events[event + 1]];
    const ramp = Math.min(shifting, (to - from) / 2);
    const standing = STANDING * clamp((frame - from) / ramp) + (LIFT_OFF - STANDING) * clamp(1 - (to - frame) / ramp);
    phases[frame] = event / 2 + (event % 2 === 0 ? standing : ((1 - LIFT_OFF) * (frame - from)) / (to - from));
  }
  return phases;
}
