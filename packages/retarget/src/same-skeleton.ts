import { HUMANOID_ROLES } from "@ai4anim/animation";
import { legLength } from "@ai4anim/animation/internal";
import {
  angleBetween,
  boneVector,
  compose,
  IDENTITY,
  inverted,
  localOffset,
  type Pose,
  type Quat,
  quatAt,
  sum,
  v3,
  vec3,
} from "@ai4anim/math";
import { type Character, type Performer, stanceOf } from "./humanoids.js";
import { upright } from "./stance.js";
import type { Link } from "./transfer.js";

/** Bones that differ by less than this share of the leg are the same. */
const TOLERANCE = 0.003;

/** Tools add a namespace to names, and three.js takes their marks out. */
const plainName = (name: string): string => name.replace(/^.*[:|]|^mixamorig\d*/s, "").replace(/[^\p{L}\p{N}]/gu, "");

/**
 * If the two have one skeleton, at any size and with any joint axes: its links, joint by joint, and the ratio of their
 * sizes. Nothing need be interpreted then.
 */
export function matchSkeletons(
  performer: Performer,
  character: Character,
): { links: Map<number, Link>; scale: number } | undefined {
  const { rig, anatomy, stance, skeleton } = character;
  const theirs = performer.skeleton;
  const byPlainName = new Map(theirs.hierarchy.names.map((name, joint) => [plainName(name), joint]));
  const sources = anatomy.names.map((name) =>
    theirs.hierarchy.has(name) ? theirs.hierarchy.indexOf(name) : (byPlainName.get(plainName(name)) ?? -1),
  );
  const roles = HUMANOID_ROLES.filter((role) => rig[role] !== undefined);
  if (roles.some((role) => sources[rig[role] as number] !== performer.rig[role])) return undefined;
  const above = anatomy.ancestorsOf(rig.hips);
  const bones = [
    ...new Set(roles.flatMap((role) => anatomy.ancestorsOf(rig[role] as number).concat(rig[role] as number))),
  ]
    .filter((joint) => joint !== rig.hips && !above.includes(joint))
    .map((joint) => [anatomy.parents[joint], joint]);
  if (bones.flat().some((joint) => !(sources[joint] >= 0))) return undefined;

  const scale = legLength(skeleton.rest, rig) / legLength(theirs.rest, performer.rig);
  const agree = (measure: typeof boneVector, ours: Pose, other: Pose): boolean =>
    bones.every(([parent, joint]) => {
      const bone = vec3.scale(v3(), measure(other, sources[parent], sources[joint]), scale);
      return vec3.distance(measure(ours, parent, joint), bone) < TOLERANCE * character.legLength;
    });
  const standing = upright(stanceOf(performer), performer.rig);
  const axesOf = (joint: number, other: Pose, ours: Pose): Quat =>
    compose(inverted(quatAt(other.rotations, sources[joint])), quatAt(ours.rotations, joint));
  const unlikeness = (pose: Pose): number =>
    sum(bones.map(([, joint]) => angleBetween(axesOf(joint, standing, pose), IDENTITY)));
  // A pose that the two share tells how their joint axes differ. Without one, the axes must be the same.
  const [shared] = [stance, upright(skeleton.rest, rig)]
    .filter((pose) => agree(boneVector, pose, standing))
    .sort((a, b) => unlikeness(a) - unlikeness(b));
  if (!shared && !agree(localOffset, skeleton.rest, theirs.rest)) return undefined;

  const links = new Map<number, Link>();
  for (const [joint, source] of sources.entries()) {
    if (source < 0) continue;
    // Groups above the hips are turned as each file's up axis has it.
    const axes = above.includes(joint)
      ? axesOf(joint, theirs.rest, skeleton.rest)
      : shared && axesOf(joint, standing, shared);
    links.set(joint, { source, offset: compose(axes ?? IDENTITY, inverted(quatAt(stance.rotations, joint))) });
  }
  return { links, scale };
}
