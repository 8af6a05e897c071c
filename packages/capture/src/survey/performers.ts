import { findCaptureSpace, type HumanoidRig, type Motion, type UpAxis } from "@ai4anim/animation";
import { legLength, SIDES } from "@ai4anim/animation/internal";
import { between, localOffset, vec3 } from "@ai4anim/math";
import type { Take } from "./take.js";

/** Takes that share a skeleton, and so can be calibrated together. */
export interface Performer extends Pick<Take, "rig" | "override"> {
  readonly takes: Take[];
}

/** Bones of one performer differ between takes by less than this share of a leg. */
const SAME_BONE = 0.005;

export function groupByPerformer(takes: readonly Take[]): Performer[] {
  const performers: Performer[] = [];
  for (const take of takes) {
    const { rig, override, motion } = take;
    const same = performers.find(
      (other) =>
        JSON.stringify(other.override) === JSON.stringify(override) &&
        haveSameLimbs(other.takes[0].motion, motion, rig),
    );
    if (same) same.takes.push(take);
    else performers.push({ rig, override, takes: [take] });
  }
  return performers.flatMap(splitByUpAxis);
}

/**
 * One skeleton may be exported with different up axes. An axis is believed only if some take walks about upright along
 * it; takes that suggest another, as lying down does, go with the first believed one.
 */
function splitByUpAxis(performer: Performer): Performer[] {
  const { rig, override, takes } = performer;
  const axes = takes.map(({ motion }) => findCaptureSpace([motion], rig, override).up);
  const walks = ({ motion }: Take, i: number): boolean => {
    const way = between(motion.positionAt(0, rig.hips), motion.positionAt(motion.duration, rig.hips));
    const [climb] = way.splice("xyz".indexOf(axes[i][1]), 1);
    return Math.hypot(...way) > Math.max(legLength(motion.frame(0), rig), 2 * Math.abs(climb));
  };
  const believed = [...new Set(axes.filter((_, i) => walks(takes[i], i)))];
  if (believed.length < 2) return [performer];
  const axisOf = (i: number): UpAxis => (believed.includes(axes[i]) ? axes[i] : believed[0]);
  return believed.map((up) => ({
    rig,
    override: { ...override, up },
    takes: takes.filter((_, i) => axisOf(i) === up),
  }));
}

function haveSameLimbs(a: Motion, b: Motion, rig: HumanoidRig): boolean {
  if (JSON.stringify(a.hierarchy.names) !== JSON.stringify(b.hierarchy.names)) return false;
  const tolerance = SAME_BONE * legLength(a.frame(0), rig);
  const limbEnds = SIDES.flatMap((side) => [
    rig[`${side}LowerLeg`],
    rig[`${side}Foot`],
    rig[`${side}LowerArm`],
    rig[`${side}Hand`],
  ]);
  return limbEnds.every((joint) => {
    const parent = Math.max(0, a.hierarchy.parents[joint]);
    return (
      vec3.distance(localOffset(a.skeleton.rest, parent, joint), localOffset(b.skeleton.rest, parent, joint)) <
      tolerance
    );
  });
}
