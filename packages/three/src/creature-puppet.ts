import { Hierarchy, type Skeleton } from "@ai4anim/animation";
import type { Controller } from "@ai4anim/controller";
import {
  between,
  clonePose,
  copyPose,
  indices,
  type Pose,
  quatFromYaw,
  turnBranch,
  turnedByYaw,
  vec3At,
} from "@ai4anim/math";
import { OwnSkeletonRetargeter } from "@ai4anim/retarget";
import type { BoneRig } from "./bone-rig.js";

export function skeletonOf({ skeleton: { hierarchy, rest } }: Controller): Skeleton {
  return { hierarchy: new Hierarchy(hierarchy.names, hierarchy.parents), rest };
}

/** The scale at which a creature's model fits the bones. Throws if they are not those that it was trained on. */
export function creatureScale(host: Controller, bones: BoneRig): number {
  return host.scale * new OwnSkeletonRetargeter(skeletonOf(host), bones.skeleton).scale;
}

/** Makes a function that sets the bones of the creature that a controller was trained on, relative to its root. */
export function driveCreature(bones: BoneRig, controller: Controller): () => void {
  const retargeter = new OwnSkeletonRetargeter(skeletonOf(controller), bones.skeleton);
  const [own, whole]: Pose[] = [clonePose(controller.pose), clonePose(bones.skeleton.rest)];
  const all = indices(retargeter.source.hierarchy.count);
  return () => {
    const { pose, root } = controller;
    const pelvis = turnedByYaw(between(root.position, vec3At(pose.positions, 0)), -root.yaw);
    turnBranch(copyPose(own, pose), all, quatFromYaw(-root.yaw), pelvis);
    bones.toLocal(bones.nodes, retargeter.apply(whole, own));
  };
}
