import { type Creature, HUMANOID_ROLES } from "@ai4anim/animation";
import { describeCreature } from "@ai4anim/animation/internal";
import { indices, type Pose, quatAt, vec3At } from "@ai4anim/math";
import type { Examination } from "./examine.js";

export function formatJson(
  { skeleton, clips, rig, creature, space, statesUnits, warnings }: Examination,
  times: readonly number[],
): string {
  const { names, parents, count } = skeleton.hierarchy;
  const nested = ({ positions, rotations }: Pose): object => ({
    positions: indices(count).map((joint) => vec3At(positions, joint)),
    rotations: indices(count).map((joint) => quatAt(rotations, joint)),
  });
  return JSON.stringify({
    joints: names.map((name, joint) => ({ name, parent: parents[joint] })),
    rig: rig ? Object.fromEntries(Object.entries(rig).map(([role, joint]) => [role, names[joint]])) : null,
    creature: creature ? namedParts(creature) : null,
    units: { name: space.unitName, metresPerUnit: space.metresPerUnit, up: space.up, statedInFile: statesUnits },
    rest: nested(skeleton.rest),
    clips: clips.map((clip) => ({
      name: clip.name,
      fps: clip.framerate,
      frames: clip.frameCount,
      duration: clip.duration,
      poses: times.map((time) => nested(clip.sample([time], { interpolate: true }))),
    })),
    warnings,
  });
}

function namedParts({ skeleton, anatomy }: Creature): object {
  const named = (joints: readonly number[]): string[] => joints.map((joint) => skeleton.hierarchy.names[joint]);
  return {
    pelvis: skeleton.hierarchy.names[0],
    legs: anatomy.legs.map(({ chain, soles }) => ({ chain: named(chain), soles: named(soles) })),
    arms: anatomy.arms.map(({ chain }) => ({ chain: named(chain) })),
    spine: named(anatomy.spine),
    look: named(anatomy.look),
    tail: named(anatomy.tail),
    legLength: anatomy.legLength,
  };
}

export function formatText({ skeleton, clips, rig, creature, space, statesUnits, warnings }: Examination): string {
  const { hierarchy } = skeleton;
  const tree = (joint: number, depth: number): string[] => {
    const roles = HUMANOID_ROLES.filter((role) => rig?.[role] === joint);
    const line = `${"  ".repeat(depth)}${hierarchy.names[joint]}${roles.length > 0 ? `  (${roles.join(", ")})` : ""}`;
    return [line, ...hierarchy.childrenOf(joint).flatMap((child) => tree(child, depth + 1))];
  };
  return [
    `Skeleton: ${hierarchy.count} joints, ${rig ? "humanoid" : creature ? "creature" : "not recognised"}`,
    ...indices(hierarchy.count)
      .filter((joint) => hierarchy.isRoot(joint))
      .flatMap((joint) => tree(joint, 1)),
    ...(creature ? describeCreature(creature) : []).map((line, i) => (i === 0 ? `Creature: ${line}` : `  ${line}`)),
    statesUnits
      ? "Units: read as metres, +Y up"
      : `Units: ${space.unitName}, ${space.up.toUpperCase()} up (guessed from ${rig ? "the body" : "the size alone"})`,
    ...(clips.length === 0 ? ["No animation."] : []),
    ...clips.map(
      (clip) =>
        `Clip ${clip.name}: ${clip.frameCount} frames at ${Number(clip.framerate.toFixed(2))} fps, ${clip.duration.toFixed(2)} s`,
    ),
    ...(warnings.length > 0 ? warnings.map(({ message }) => `Problem: ${message}`) : ["No problems found."]),
  ].join("\n");
}
