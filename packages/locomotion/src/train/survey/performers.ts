import { type HumanoidRig, legLength, type Motion, SIDES } from "@ai4anim/animation";
import { localOffset, vec3 } from "@ai4anim/math";
import type { Take } from "./takes.js";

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
  return performers;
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
