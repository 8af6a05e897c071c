import {
  angleBetween,
  between,
  boneVector,
  branchOf,
  clamp,
  clonePose,
  DEGREE,
  InputError,
  localToWorld,
  mean,
  quatAt,
  quatFromTo,
  sum,
  turnBranch,
  type Vec3,
  v3,
  vec3,
  vec3At,
  worldToLocal,
} from "@ai4anim/math";
import { type Carriage, type ModelDescription, skeletonOf } from "../model/description.js";
import { carriedJoints } from "./carriage.js";

/**
 * One pose that becomes a style, in root space: +Z ahead and +Y up, in any unit. Joints are matched to the model's by name,
 * and may be left out. With a first joint at zero, each vector is the direction from the joint's parent instead.
 */
export interface StylePose {
  readonly names: readonly string[];
  /** xyz for each name. */
  readonly positions: ArrayLike<number>;
}

/** A joint that is held this far from the default style's mean keeps only the least of its movement. */
const [FULLY_HELD, LEAST_FREEDOM] = [60 * DEGREE, 0.2];
/** The share of their length that legs span, on average, in an ordinary walk. */
const USUAL_SPAN = 0.985;

/** The default style's carriage. A model that stores none has that of its stance. */
export function usualCarriage(description: ModelDescription): Carriage {
  const { skeleton, stance, carriages } = description;
  if (carriages) return carriages[0];
  const { rest } = skeletonOf(description);
  const rotations = [...worldToLocal(rest, rest, skeleton.parents).rotations];
  const atRest = { rotations, freedom: skeleton.names.map(() => 1), height: stance[1] };
  const standing = carriageOfPose(description, atRest, { names: skeleton.names, positions: stance }, "the stance");
  return { ...atRest, rotations: standing.rotations };
}

/** The carriage whose bones point as those of the pose do, and differs least from `usual`. */
export function carriageOfPose(
  description: ModelDescription,
  usual: Carriage,
  given: StylePose,
  name: string,
): Carriage {
  const { anatomy, skeleton } = description;
  const { parents } = skeleton;
  const boneOf = bonesOf(skeleton.names, given, name);
  const { rest } = skeletonOf(description);
  const local = worldToLocal(clonePose(rest), rest, parents);
  local.rotations.set(usual.rotations);
  const pose = localToWorld(clonePose(local), local, parents);
  const carried = carriedJoints(parents, anatomy).slice(1);
  // A rig that has other names for these may also mean other joints by the names that it shares.
  const ends =
    anatomy.arms.length > 0 ? anatomy.arms.map(({ chain }) => chain[chain.length - 1]) : anatomy.look.slice(-1);
  if (!ends.every((joint) => boneOf(parents[joint], joint))) {
    const needed = ends.flatMap((joint) => [skeleton.names[parents[joint]], skeleton.names[joint]]).join(", ");
    throw new InputError(
      "bad-style",
      `The pose of the style "${name}" is not of this creature: it needs the joints ${needed}.`,
    );
  }
  for (const joint of carried) {
    const children = carried.filter((child) => parents[child] === joint);
    // Where the body branches, it follows its middle.
    const child = children.find((other) => anatomy.mirror[other] === other) ?? children[0];
    const wanted = child === undefined ? undefined : boneOf(joint, child);
    if (!wanted) continue;
    turnBranch(pose, branchOf(parents, joint), quatFromTo(boneVector(pose, joint, child), wanted));
  }

  const { rotations } = worldToLocal(pose, pose, parents);
  const freedom = parents.map(() => 1);
  for (const joint of carried) {
    const turn = angleBetween(quatAt(rotations, joint), quatAt(usual.rotations, joint));
    freedom[joint] = clamp(1 - turn / FULLY_HELD, LEAST_FREEDOM, freedom[parents[joint]]);
  }
  const spans = anatomy.legs.flatMap(({ chain }) => {
    const bones = chain.slice(1).map((joint, i) => boneOf(chain[i], joint));
    if (!bones.every((bone) => bone !== undefined)) return [];
    return [
      vec3.length(bones.reduce((total, bone) => vec3.add(total, total, bone) as Vec3, v3())) /
        sum(bones.map(vec3.length)),
    ];
  });
  const drop = anatomy.legs.length === 2 && spans.length > 0 ? Math.max(0, USUAL_SPAN - mean(spans)) : 0;
  return { rotations: [...rotations], freedom, height: usual.height - drop * anatomy.legLength };
}

function bonesOf(
  modelNames: readonly string[],
  { names, positions }: StylePose,
  style: string,
): (parent: number, joint: number) => Vec3 | undefined {
  if (positions?.length !== 3 * names?.length || !Array.from(positions).every(Number.isFinite))
    throw new InputError(
      "bad-style",
      `The pose of the style "${style}" needs three finite numbers for each of its names.`,
    );
  // Exporters put the name of a rig before those of its joints.
  const plain = (name: string): string => name.replace(/^.*:/, "").toLowerCase();
  const places = modelNames.map((wanted) => names.findIndex((name) => plain(name) === plain(wanted)));
  const areDirections = vec3.length(vec3At(positions, Math.max(0, places[0]))) === 0;
  return (parent, joint) => {
    if (places[joint] < 0 || (places[parent] < 0 && !areDirections)) return undefined;
    const end = vec3At(positions, places[joint]);
    const bone = areDirections ? end : between(vec3At(positions, places[parent]), end);
    return vec3.length(bone) > 0 ? bone : undefined;
  };
}
