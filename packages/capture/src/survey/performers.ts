import type { UpAxis } from "@ai4anim/animation";
import { SIDES } from "@ai4anim/animation/internal";
import { localOffset, vec3 } from "@ai4anim/math";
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
    const { rig, override } = take;
    const same = performers.find(
      (other) => JSON.stringify(other.override) === JSON.stringify(override) && haveSameLimbs(other.takes[0], take),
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
  const believed = [...new Set(takes.filter(({ walks }) => walks).map(({ up }) => up))];
  if (believed.length < 2) return [performer];
  const axisOf = ({ up }: Take): UpAxis => (believed.includes(up) ? up : believed[0]);
  return believed.map((up) => ({
    rig,
    override: { ...override, up },
    takes: takes.filter((take) => axisOf(take) === up),
  }));
}

function haveSameLimbs({ skeleton: a, legLength }: Take, { skeleton: b, rig }: Take): boolean {
  if (JSON.stringify(a.hierarchy.names) !== JSON.stringify(b.hierarchy.names)) return false;
  const tolerance = SAME_BONE * legLength;
  const limbEnds = SIDES.flatMap((side) => [
    rig[`${side}LowerLeg`],
    rig[`${side}Foot`],
    rig[`${side}LowerArm`],
    rig[`${side}Hand`],
  ]);
  return limbEnds.every((joint) => {
    const parent = Math.max(0, a.hierarchy.parents[joint]);
    return vec3.distance(localOffset(a.rest, parent, joint), localOffset(b.rest, parent, joint)) < tolerance;
  });
}
