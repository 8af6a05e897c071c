import {
  between,
  createPose,
  indices,
  mean,
  type Pose,
  poseView,
  quatAt,
  rotated,
  setQuatAt,
  setVec3At,
  unrotated,
  type Vec3,
  v3,
  vec3,
  vec3At,
} from "@ai4anim/math";
import type { SkinnedBody } from "../body/skinned-body.js";
import { skinPart } from "../body/skinning.js";
import { Hierarchy, type Skeleton } from "../hierarchy.js";
import { Motion } from "../motion.js";
import { heightOf } from "./tree.js";

/** A joint that a file lacks, at the end of a leg whose last bone only the skin shows. */
export interface AddedTip {
  readonly name: string;
  readonly parent: string;
  /** In the parent's space. */
  readonly offset: Vec3;
}

/** By joint name, the vertices at rest that each joint moves most. A joint that moves none at all is absent. */
export type Flesh = ReadonlyMap<string, readonly Vec3[]>;

export function findFlesh({ hierarchy, rest }: Skeleton, body: SkinnedBody): Flesh {
  const flesh = new Map<string, Vec3[]>();
  for (const part of body.parts) {
    const { positions } = skinPart(part, rest);
    for (const [slot, weight] of part.weights.entries()) {
      if (weight < 0.05) continue;
      const name = hierarchy.names[part.joints[slot]];
      if (!flesh.has(name)) flesh.set(name, []);
      if (slot % part.influences === 0) flesh.get(name)?.push(vec3At(positions, slot / part.influences));
    }
  }
  return flesh;
}

/** A tip for each last joint whose skin goes on down to the ground, from well above it. */
export function findMissingTips({ hierarchy, rest }: Skeleton, flesh: Flesh): AddedTip[] {
  const bottomOf = (points: readonly Vec3[]): number =>
    points.reduce((low, point) => Math.min(low, point[1]), Number.POSITIVE_INFINITY);
  const ground = Math.min(...[...flesh.values()].map(bottomOf));
  return indices(hierarchy.count).flatMap((joint) => {
    const parent = hierarchy.names[joint];
    const points = flesh.get(parent) ?? [];
    const [bottom, height] = [bottomOf(points), heightOf(rest, joint) - ground];
    const top = Math.max(height, ...hierarchy.ancestorsOf(joint).map((above) => heightOf(rest, above) - ground));
    if (hierarchy.childrenOf(joint).length > 0 || !(bottom - ground < 0.15 * height && height > 0.2 * top)) return [];
    const lowest = points.filter((point) => point[1] < bottom + 0.1 * height);
    const tip = [0, 1, 2].map((axis) => mean(lowest.map((point) => point[axis]))) as Vec3;
    const offset = unrotated(between(vec3At(rest.positions, joint), tip), quatAt(rest.rotations, joint));
    return hierarchy.has(`${parent}_end`) ? [] : [{ name: `${parent}_end`, parent, offset }];
  });
}

/** The clip with more joints, after its own. */
export function withTips(motion: Motion, tips: readonly AddedTip[]): Motion {
  if (tips.length === 0) return motion;
  const { names, parents, count } = motion.hierarchy;
  const carriers = motion.hierarchy.indicesOf(tips.map((tip) => tip.parent));
  const hierarchy = new Hierarchy([...names, ...tips.map((tip) => tip.name)], [...parents, ...carriers]);
  const extend = (out: Pose, pose: Pose): Pose => {
    out.positions.set(pose.positions);
    out.rotations.set(pose.rotations);
    for (const [i, carrier] of carriers.entries()) {
      const rotation = quatAt(pose.rotations, carrier);
      const position = vec3.add(v3(), vec3At(pose.positions, carrier), rotated(tips[i].offset, rotation));
      setVec3At(out.positions, count + i, position);
      setQuatAt(out.rotations, count + i, rotation);
    }
    return out;
  };
  const frames = createPose(motion.frameCount * hierarchy.count);
  for (const frame of indices(motion.frameCount))
    extend(poseView(frames, frame * hierarchy.count, hierarchy.count), motion.frame(frame));
  const rest = extend(createPose(hierarchy.count), motion.skeleton.rest);
  return new Motion({ name: motion.name, framerate: motion.framerate, hierarchy, rest, ...frames });
}
