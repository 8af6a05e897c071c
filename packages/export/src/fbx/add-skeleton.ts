import type { Motion } from "@ai4anim/animation";
import { DEGREE, type Pose, quatAt, type ReadonlyQuat, type Vec3, v3, vec3At, worldToLocal } from "@ai4anim/math";
import { eulerNear } from "../euler-near.js";
import { scaledRest } from "../local-frames.js";
import { record } from "./encode-records.js";
import { addModel, animatable, type Objects, properties, real, reals, SCENE_ROOT, UNITS_PER_METRE } from "./objects.js";

export interface FbxSkeleton {
  readonly models: readonly bigint[];
  /** Relative to the parents, in metres. */
  readonly rest: Pose;
}

/** A limb node for each joint. Its rest rotation is its pre-rotation, as Maya's joints have it, so that its angles start from zero. */
export function addSkeleton(objects: Objects, motion: Motion): FbxSkeleton {
  const { names, parents, parentFirst } = motion.hierarchy;
  const rest = worldToLocal(scaledRest(motion), scaledRest(motion), parents);
  const models = names.map((name, joint) =>
    addModel(objects, name, "LimbNode", [
      ["RotationActive", "bool", "", "", 1],
      ["PreRotation", "Vector3D", "Vector", "", ...reals(anglesNear(quatAt(rest.rotations, joint), v3()))],
      animatable(
        "Lcl Translation",
        "Lcl Translation",
        vec3At(rest.positions, joint).map((value) => value * UNITS_PER_METRE),
      ),
      animatable("Lcl Rotation", "Lcl Rotation", v3()),
    ]),
  );
  for (const joint of parentFirst) {
    objects.connect(models[joint], models[parents[joint]] ?? SCENE_ROOT);
    const attribute = [properties(real("Size", 33)), record("TypeFlags", "Skeleton")];
    objects.connect(objects.add("NodeAttribute", names[joint], "LimbNode", attribute), models[joint]);
  }
  return { models, rest };
}

/** Degrees about X, then Y, then Z: of all that give this rotation, the nearest to `previous`. */
export function anglesNear(rotation: ReadonlyQuat, previous: Vec3): Vec3 {
  // With the axes renamed in turn, this order is the one that `eulerNear` solves.
  const renamed: ReadonlyQuat = [rotation[1], rotation[2], rotation[0], rotation[3]];
  const [z, y, x] = eulerNear(renamed, v3(previous[2] * DEGREE, previous[1] * DEGREE, previous[0] * DEGREE));
  return [x / DEGREE, y / DEGREE, z / DEGREE];
}
